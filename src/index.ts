export type { Result } from "./core/result.js";

import { load } from "./load.js";

export const { work } = load().bundle;

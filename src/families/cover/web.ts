import type { WebPart } from "../../web/part.js";

export const web: WebPart = { readAs: { cover: ["Exact cover", { kind: "cover" }] } };

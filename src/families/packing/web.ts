import type { WebPart } from "../../web/part.js";

export const web: WebPart = { readAs: {}, optionNoun: "placement" };

import type { FamilyReader } from "../../../read/family.js";
import type { Cover } from "../cover.js";
import { knuth, xc } from "./knuth.js";
import { matrix } from "./matrix.js";
import { sets } from "./sets.js";

export const read: FamilyReader<Cover> = {
  forms: { sets, matrix, xc, knuth },
  source: "Knuth's format, not JSON",
};

export { CLASHING as NONE, EASTER_MONSTER, HILLSIDE as MANY } from "../support/samples.js";

// These two are credited in corpus/named.txt.
export const HARD_282 =
  "1.....2........3.4.4.5.6....7...8.4...8.4.1...9.2...6....1.7.8.5.7........3.....9";
export const SINGLES_ONLY =
  "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
export const STR8TS = "#1.#.3..1..2#..#";

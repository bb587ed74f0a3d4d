import { range } from "../../../core/range.js";
import { setWhere } from "../digit-sets.js";
import { takingTurns, windows } from "./classes.js";
import { type ConstraintType, optional, wholeWithin } from "./constraint.js";
import { loopFault } from "./loops.js";

export const USUAL_MODULUS = 3;

export const modular: ConstraintType<{ modulus?: number }> = {
  title: "Modular line",
  plural: "modular lines",
  meaning:
    "Any so many digits in a row leave different remainders by the modulus, which by default is 3. With 2, odd and even alternate.",
  fields: { modulus: optional(wholeWithin(2, ({ size }) => size)) },
  mayLoop: true,
  fault: loopFault,
  holds(digits, clue) {
    const { modulus = USUAL_MODULUS } = clue;
    return windows(digits, clue, modulus).every(
      (some) => new Set(some.map((digit) => digit % modulus)).size === some.length,
    );
  },
  conditions(clue) {
    const { size, modulus = USUAL_MODULUS } = clue;
    return takingTurns(
      clue,
      range(modulus).map((i) => setWhere(size, (digit) => (digit - 1) % modulus === i)),
    );
  },
  marks: ({ cells, modulus = USUAL_MODULUS }) => [
    { shape: "line", cells, color: "#4fc7bb", width: 0.16, text: `M${modulus}` },
  ],
};

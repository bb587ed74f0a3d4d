import { setOf, setWhere } from "../digit-sets.js";
import { type ClueMark, type ConstraintType, digitList, GREY } from "./constraint.js";

export const digits: ConstraintType<{ digits: number[] }> = {
  title: "Restricted cells",
  plural: "restricted cells",
  meaning: "Each cell holds one of the digits, such as the odd ones.",
  fields: { digits: digitList },
  leastCells: 1,
  holds: (held, clue) => held.every((digit) => clue.digits.includes(digit)),
  conditions: (clue) => [
    { form: "cases", cells: clue.cells, cases: [clue.cells.map(() => setOf(clue.digits))] },
  ],
  marks(clue) {
    const hasParity = (parity: number): boolean =>
      setOf(clue.digits) === setWhere(clue.size, (digit) => digit % 2 === parity);
    return clue.cells.map((cell): ClueMark => {
      const cells = [cell];
      if (hasParity(1)) return { shape: "circle", cells, radius: 0.39, color: GREY };
      if (hasParity(0)) return { shape: "square", cells, radius: 0.36, color: GREY };
      return { shape: "tag", cells, text: clue.digits.join("/") };
    });
  },
};

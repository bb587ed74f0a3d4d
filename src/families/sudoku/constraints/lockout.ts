import { digitsUpTo, setOf, setWhere } from "../digit-sets.js";
import { type ConstraintType, optional, wholeFrom } from "./constraint.js";

export const USUAL_GAP = 4;

export const lockout: ConstraintType<{ gap?: number }> = {
  title: "Lockout line",
  plural: "lockout lines",
  meaning:
    "The ends differ by at least the gap, which by default is 4. Each inner digit is above both or below both.",
  fields: { gap: optional(wholeFrom(0)) },
  holds(digits, { gap = USUAL_GAP }) {
    const [low, high] = [digits[0], digits.at(-1)!].sort((a, b) => a - b);
    return high - low >= gap && digits.slice(1, -1).every((digit) => digit < low || digit > high);
  },
  conditions({ cells, size, gap = USUAL_GAP }) {
    const cases = digitsUpTo(size).flatMap((first) =>
      digitsUpTo(size)
        .filter((last) => Math.abs(first - last) >= gap)
        .map((last) => {
          const outside = setWhere(size, (digit) => (digit - first) * (digit - last) > 0);
          return [setOf([first]), ...cells.slice(2).fill(outside), setOf([last])];
        }),
    );
    return [{ form: "cases", cells, cases: cases.filter((sets) => !sets.includes(0)) }];
  },
  marks: ({ cells, gap = USUAL_GAP }) => [
    {
      shape: "line",
      cells,
      color: "#7f9cf0",
      width: 0.1,
      text: gap === USUAL_GAP ? "" : `≥${gap}`,
    },
    { shape: "diamond", cells: [cells[0]], radius: 0.47 },
    { shape: "diamond", cells: [cells.at(-1)!], radius: 0.47 },
  ],
};

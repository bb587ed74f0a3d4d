import { digitsUpTo, setOf, setWhere } from "../digit-sets.js";
import { type ConstraintType, GREY } from "./constraint.js";

export const between: ConstraintType = {
  title: "Between line",
  plural: "between lines",
  meaning: "The inner digits lie strictly between the two ends.",
  holds(digits) {
    const ends = [digits[0], digits.at(-1)!];
    return digits.slice(1, -1).every((d) => d > Math.min(...ends) && d < Math.max(...ends));
  },
  conditions({ cells, size }) {
    const inner = cells.slice(1, -1);
    if (inner.length === 0) return [];
    const cases = digitsUpTo(size).flatMap((first) =>
      digitsUpTo(size).flatMap((last) => {
        const inside = setWhere(size, (digit) => (digit - first) * (digit - last) < 0);
        return inside === 0 ? [] : [[setOf([first]), ...inner.map(() => inside), setOf([last])]];
      }),
    );
    return [{ form: "cases", cells, cases }];
  },
  marks: ({ cells }) => [
    { shape: "line", cells, color: GREY, width: 0.12 },
    { shape: "circle", cells: [cells[0]], radius: 0.4 },
    { shape: "circle", cells: [cells.at(-1)!], radius: 0.4 },
  ],
};

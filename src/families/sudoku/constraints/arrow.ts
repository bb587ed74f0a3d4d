import { addingUp, automaton, type Condition } from "../conditions.js";
import {
  type Clue,
  type ClueMark,
  type ConstraintType,
  optional,
  total,
  wholeWithin,
} from "./constraint.js";
import { groupsOf } from "./groups.js";

/** The state is the pill's number so far, and then what the rest of the shaft must give. */
function withPill(clue: Clue, pill: number): Condition {
  const groups = groupsOf({ ...clue, cells: clue.cells.slice(pill) });
  const cells = [...clue.cells.slice(0, pill), ...groups.flat()];
  // The last k cells of a group give at least 1 + … + k, so each adds its own k to the least.
  const ranks = groups.flatMap((group) => group.map((_, i) => group.length - i));
  const bounds = cells.map((_, index) => {
    const ahead = ranks.slice(Math.max(0, index + 1 - pill));
    return [index < pill - 1 ? 0 : total(ahead), ahead.length * (clue.size + 1) - total(ahead)];
  });
  return automaton<number>(
    { ...clue, cells },
    {
      start: 0,
      next(owed, digit, index) {
        const rest = index < pill ? 10 * owed + digit : owed - digit;
        return rest >= bounds[index][0] && rest <= bounds[index][1] ? rest : undefined;
      },
      accepts: (owed) => owed === 0,
    },
  );
}

/** A pill, and the cell of it that is nearest to the shaft. One that runs up or left has its first cell tagged. */
function pillMarks({ cells, board }: Clue, pill: number): [start: number, marks: ClueMark[]] {
  const own = cells.slice(0, pill);
  const [row, column] = board.coordinatesOf(cells[pill]);
  const places = own.map((cell) => board.coordinatesOf(cell));
  const distances = places.map(([y, x]) => Math.hypot(y - row, x - column));
  const goesBack = places.slice(1).some(([y, x], i) => y < places[i][0] || x < places[i][1]);
  const marks: ClueMark[] = [{ shape: "pill", cells: own }];
  if (goesBack) marks.push({ shape: "tag", cells, text: "1st" });
  return [own[distances.lastIndexOf(Math.min(...distances))], marks];
}

export const arrow: ConstraintType<{ pill?: number }> = {
  title: "Arrow",
  plural: "arrows",
  meaning:
    "The first digit is the sum of the rest. With a pill, that many first digits are read as one number.",
  fields: { pill: optional(wholeWithin(1, ({ cells }) => cells.length - 1)) },
  fault: ({ size, pill = 1 }) =>
    pill > 1 && size > 9
      ? "has a pill, but digits above 9 can be read as a number in several ways"
      : undefined,
  holds: (digits, { pill = 1 }) =>
    Number(digits.slice(0, pill).join("")) === total(digits.slice(pill)),
  conditions(clue) {
    const { cells, pill = 1 } = clue;
    if (pill > 1) return [{ ...withPill(clue, pill), pill }];
    return [addingUp(clue, { added: cells.slice(1), subtracted: [cells[0]], sum: 0 })];
  },
  marks(clue) {
    const { cells, pill = 1 } = clue;
    const circle: ClueMark = { shape: "circle", cells: [cells[0]], radius: 0.4 };
    const [start, marks] = pill > 1 ? pillMarks(clue, pill) : [cells[0], [circle]];
    const shaft = [start, ...cells.slice(pill)];
    return [
      { shape: "line", cells: shaft, color: "#8c959f", width: 0.05, hasHead: true },
      ...marks,
    ];
  },
};

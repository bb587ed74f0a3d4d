// Each type of constraint in a booklet: its marks in black ink, and the words that explain those.
import { type ClueMark, links, shareAnEdge } from "../constraints/constraint.js";
import { CONSTRAINT_TYPES, type ConstraintName } from "../constraints/index.js";
import { USUAL_GAP } from "../constraints/lockout.js";
import { USUAL_MODULUS } from "../constraints/modular.js";
import { MOVE_RULES } from "../constraints/moves.js";
import type { Constraint } from "../constraints/read.js";
import type { PatternedMark } from "./marks.js";

type AnyClue = Constraint["clue"];

interface Printed {
  /** In place of the type's plural. */
  readonly name?: string;
  /** A type that is drawn in several ways has words for each. */
  words(clue: AnyClue, marks: readonly ClueMark[]): string;
  /** What differs from the coloured mark. */
  restyle?(mark: ClueMark, clue: AnyClue): object | false;
  /** Whether the marks show which the cells are. By default, when each touches the next. */
  showsCells?(clue: AnyClue, marks: readonly ClueMark[]): boolean;
}

const GREY = "#c8c8c8";
const DARK_GREY = "#888";

/** The rows and columns from each cell to the next. */
function stepsOf({ cells, board }: AnyClue): number[][] {
  return links(cells).map(([from, to]) =>
    board.coordinatesOf(to).map((at, axis) => at - board.coordinatesOf(from)[axis]),
  );
}

const touch = (clue: AnyClue): boolean => stepsOf(clue).every((step) => Math.hypot(...step) < 2);
const shareEdges = (clue: AnyClue): boolean =>
  stepsOf(clue).every((step) => Math.hypot(...step) === 1);
const always = (): boolean => true;

/** Whether the cells run straight across the board, so that a clue outside it needs no dotted line. */
function crossesBoard(clue: AnyClue): boolean {
  const { cells, board } = clue;
  const [step, ...others] = stepsOf(clue);
  if (!step || !touch(clue) || others.some((other) => String(other) !== String(step))) return false;
  const [row, column] = board.coordinatesOf(cells[0]);
  return [-1, cells.length].every(
    (i) => board.cellAt(row + i * step[0], column + i * step[1]) === undefined,
  );
}

const isDiagonal = (clue: AnyClue): boolean => crossesBoard(clue) && !stepsOf(clue)[0].includes(0);

/** For a clue that stands before its cells. It may be in the first of them, in brackets. */
function outside(clue: AnyClue, number: string, inside: string, meaning: string): string {
  return crossesBoard(clue)
    ? `${number} outside the grid is about the line of cells that it faces: ${meaning}`
    : `${number} at the start of a thin dotted line${inside} is about the cells on that line: ${meaning}`;
}

/** There are too few patterns to go round, so these lines bear a letter, as some do in colour too. */
const lettered = (text?: string) => (): object => ({
  color: DARK_GREY,
  width: 0.07,
  ...(text && { text }),
});

const lockoutLetter = (gap: number): string => (gap === USUAL_GAP ? "L" : `L${gap}`);

function thirds(size: number): string {
  const third = size / 3;
  const [low, middle, high] = [0, 1, 2].map((i) => `${i * third + 1} to ${(i + 1) * third}`);
  return `a low digit (${low}), a middle one (${middle}) and a high one (${high})`;
}

const PRINTED: Readonly<Record<ConstraintName, Printed> & Record<string, Printed>> = {
  thermo: {
    words: (clue) =>
      shareAnEdge(clue)
        ? "A < sign between two cells points to the smaller digit."
        : "Digits increase along a grey thermometer, from its bulb.",
  },
  arrow: {
    words: ({ pill = 1 }, marks) =>
      pill === 1
        ? "The digits along an arrow add up to the digit in its circle."
        : marks.some(({ shape }) => shape === "tag")
          ? "The digits along an arrow add up to the number in its pill. A pill with an end marked 1st is read from there."
          : "The digits along an arrow add up to the number in its pill, which is read to the right or downwards.",
    restyle: ({ shape }) => shape === "line" && { color: DARK_GREY },
    // The shaft may leave from any cell of a pill.
    showsCells: (clue, marks) =>
      marks.every(({ shape, cells }) => shape === "tag" || touch({ ...clue, cells })),
  },
  sum: {
    words(clue) {
      if (shareAnEdge(clue))
        return "A small box between two cells gives their sum: V is 5, and X is 10. Not every such pair is marked.";
      return isDiagonal(clue)
        ? "A number with a small arrow is the sum of the diagonal that it points along."
        : "Σ gives the sum of the cells on its thin dotted line, or else of the row or column that it faces.";
    },
    // A bare number would pass for a sandwich sum.
    restyle: ({ shape }, clue) =>
      shape === "outside" && !isDiagonal(clue) && { text: `Σ${clue.sum}` },
  },
  whisper: {
    words: ({ size }, marks) =>
      marks.some(({ shape }) => shape === "tag")
        ? "Neighbours on a thick dashed line that is marked ≥ differ by at least its number."
        : `Neighbours on a thick dashed line differ by at least ${Math.ceil(size / 2)}.`,
    restyle: ({ shape }) => shape === "line" && { pattern: "dashed", color: "#b4b4b4" },
  },
  renban: {
    words: () =>
      "A hollow line holds consecutive digits in any order, such as 4 2 3, with no repeat.",
    restyle: () => ({ pattern: "hollow", color: DARK_GREY }),
  },
  palindrome: { words: () => "A plain grey line reads the same from both ends." },
  between: {
    words: () =>
      "On a line that joins two circles, each digit is greater than one circled digit and less than the other.",
  },
  "region-sum": {
    words: () =>
      "Thick walls cut a line of grey beads into stretches, and each stretch of it has the same sum.",
    restyle: () => ({ pattern: "beaded", color: "#b4b4b4", width: 0.2 }),
  },
  "white-dot": {
    words: () => "Digits with a white dot between them differ by 1. Not every such pair is marked.",
    showsCells: shareEdges,
  },
  "black-dot": {
    words: () =>
      "Of two digits with a black dot between them, one is twice the other. Not every such pair is marked.",
    restyle: () => ({ color: "#000" }),
    showsCells: shareEdges,
  },
  quad: {
    words: () =>
      "The cells that a circle of small digits touches hold each of those, as often as it is listed.",
    showsCells: (clue) =>
      clue.cells.length === 4
        ? clue.cells.every((a) => clue.cells.every((b) => touch({ ...clue, cells: [a, b] })))
        : clue.cells.length === 1 || shareAnEdge(clue),
  },
  sandwich: {
    words: (clue) =>
      outside(
        clue,
        "A plain number",
        "",
        `they hold one 1 and one ${clue.size}, and it is the sum of the digits between those two.`,
      ),
  },
  "x-sum": {
    words: (clue) =>
      outside(
        clue,
        "A circled number",
        ", or one in ( ),",
        "it is the sum of the first X digits, where X is the first digit.",
      ),
  },
  skyscraper: {
    words: (clue) =>
      outside(
        clue,
        "A boxed number",
        ", or one in [ ],",
        "it counts the digits that are greater than all before them.",
      ),
  },
  equal: {
    words: () => "The cells in a dashed outline that is marked = all hold the same digit.",
    showsCells: always,
  },
  digits: {
    words(_, [{ shape }]) {
      if (shape === "tag")
        return "A cell with small digits in its corner, such as 1/4, holds one of them.";
      return shape === "circle"
        ? "A grey circle holds an odd digit."
        : "A grey square holds an even digit.";
    },
    showsCells: always,
  },
  table: {
    words: () =>
      "The cells marked t hold one of the lists of digits that are given for them, in order.",
    showsCells: () => false,
  },
  cage: {
    words: ({ sum }) =>
      sum === undefined
        ? "No digit repeats in a dashed cage that has no sum."
        : "The digits in a dashed cage add up to the number in its corner, and none repeats.",
    showsCells: always,
  },
  "double-arrow": {
    words: () =>
      "The digits on a line marked DA add up to the same as those in the two circles at its ends.",
    restyle: ({ shape }) => shape === "line" && { color: DARK_GREY },
  },
  "slow-thermo": {
    words: () =>
      "Along a thermometer that is marked slow, from its bulb, digits increase or stay the same.",
    restyle: ({ shape }) => shape === "line" && { text: "slow" },
  },
  zipper: {
    words: () =>
      "On a line marked Z, each two digits that are equally far from the middle have the same sum. A digit in the very middle is that sum.",
    restyle: lettered("Z"),
  },
  entropic: {
    words: ({ size }) =>
      `Any three cells in a row on a line marked E hold ${thirds(size)}. Neighbours are never of one kind.`,
    restyle: lettered("E"),
  },
  modular: {
    words: ({ modulus = USUAL_MODULUS }) =>
      modulus === 2
        ? "Odd and even digits alternate on a line marked M2."
        : `On a line marked M${modulus}, any ${modulus} digits in a row, or fewer, leave different remainders when divided by ${modulus}.`,
    restyle: lettered(),
  },
  "same-difference": {
    words: () =>
      "All neighbours on a line marked D differ by the same amount. Each line has its own amount.",
    restyle: lettered("D"),
  },
  nabner: {
    words: () => "No two digits anywhere on a line marked N are equal or consecutive.",
    restyle: lettered("N"),
  },
  lockout: {
    words: ({ gap = USUAL_GAP }) =>
      `Two diamonds that are joined by a line marked ${lockoutLetter(gap)} differ by at least ${gap}. Each other digit on the line is greater than both or less than both.`,
    // A ≥ would pass for a whisper's.
    restyle: ({ shape }, { gap = USUAL_GAP }) => shape === "line" && lettered(lockoutLetter(gap))(),
  },
  "sum-line": {
    words: () =>
      "A line marked S and a number can be cut into one or more stretches that each add up to that number.",
    restyle: lettered(),
  },
  index: {
    words: (clue) =>
      (clue.at ?? 1) === 1
        ? outside(
            clue,
            "A number in a diamond",
            ", or one in { },",
            "it is the digit in the Xth cell, where X is the first digit.",
          )
        : outside(
            clue,
            "A clue such as 4@2",
            "",
            "4 is in the Xth cell, where X is the digit in the 2nd.",
          ),
  },
  "counting-circles": {
    words: () =>
      "A digit in a double ring tells how many double rings hold that digit. Rings marked #1, #2 and so on are counted as separate sets.",
    restyle: () => ({ color: DARK_GREY }),
    showsCells: always,
  },
  "anti-knight": {
    name: "anti-knight",
    words: () => "Cells that are a chess knight's move apart hold different digits.",
  },
  "anti-king": {
    name: "anti-king",
    words: () => "Cells that touch, even at a corner, hold different digits.",
  },
  "non-consecutive": {
    name: "non-consecutive",
    words: () => "Digits in cells that share an edge never differ by 1.",
  },
};

const BY_TYPE = new Map(
  [...CONSTRAINT_TYPES, ...Object.entries(MOVE_RULES)].map(([name, type]) => [type, PRINTED[name]]),
);

export function printedMarks({ type, clue }: Constraint): PatternedMark[] {
  return type.marks(clue).map((mark) => ({
    ...mark,
    ...("color" in mark && { color: GREY }),
    ...BY_TYPE.get(type)!.restyle?.(mark, clue),
  }));
}

export function constraintRule({ type, clue }: Constraint): { name: string; text: string } {
  const printed = BY_TYPE.get(type)!;
  const name = printed.name ?? type.plural;
  return {
    name: name[0].toUpperCase() + name.slice(1),
    text: printed.words(clue, type.marks(clue)),
  };
}

/** Whether a player must be told a constraint's cells, since its marks leave them in doubt. */
export function hidesCells({ type, clue }: Constraint): boolean {
  const marks = type.marks(clue);
  return marks.length > 0 && !(BY_TYPE.get(type)!.showsCells ?? touch)(clue, marks);
}

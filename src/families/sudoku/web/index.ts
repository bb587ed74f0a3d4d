import { clashesIn, type WebPart } from "../../../web/part.js";
import { boardTitle } from "../board.js";
import type { Constraint } from "../constraints/read.js";
import { sudokuRules, withRules } from "../rules.js";
import { possibleGrades } from "../setting/grades.js";
import { Sudoku } from "../sudoku.js";
import { BOARDS, isBoard } from "../variants.js";
import { breakers, ruleEditor } from "./rules.js";

function describeConstraint({ name, cells, type, clue }: Constraint, cell: number): string {
  const values = Object.entries(clue).filter(
    ([key]) => key in (type.fields ?? {}) && key !== "tuples",
  );
  const place =
    name.startsWith("cage") || cells.length === 1
      ? ""
      : `cell ${cells.indexOf(cell) + 1} of ${cells.length} in `;
  return place + [name, ...values.map(([key, value]) => `${key} ${String(value)}`)].join(" with ");
}

function details({ rules, givens, candidates }: Sudoku, cell: number): string[] {
  const marks = rules.symbols.filter((_, d) => candidates && candidates[cell] & (1 << d));
  const unusual = rules.houses.filter(({ name }) => !/^(row|column|box) /.test(name));
  return [
    ...(marks.length > 0 && givens[cell] === 0 ? [`pencil marks ${marks.join(" ")}`] : []),
    ...unusual.filter(({ cells }) => cells.includes(cell)).map(({ name }) => name),
    ...rules.constraints
      .filter(({ cells, type, clue }) => cells.includes(cell) && type.marks(clue).length > 0)
      .map((constraint) => describeConstraint(constraint, cell)),
  ];
}

export const web: WebPart<Sudoku> = {
  readAs: {
    sudoku: ["Sudoku", { kind: "sudoku" }],
    x: ["Sudoku X", { variant: "x" }],
    windoku: ["Windoku", { variant: "windoku" }],
    disjoint: ["Sudoku with disjoint groups", { variant: "disjoint" }],
    latin: ["Latin square", { variant: "latin" }],
    "anti-knight": ["Anti-knight Sudoku", { variant: "anti-knight" }],
    "anti-king": ["Anti-king Sudoku", { variant: "anti-king" }],
    "non-consecutive": ["Non-consecutive Sudoku", { variant: "non-consecutive" }],
    ...Object.fromEntries(BOARDS.map((variant) => [variant, [boardTitle(variant)!, { variant }]])),
  },
  isReadAs({ rules: { variants } }, { kind, variant }) {
    if (variant) return variants.some((own) => own === variant);
    return kind !== "sudoku" || variants.every(isBoard);
  },
  withoutVariant({ rules, givens, candidates }) {
    const variant = rules.variants.filter(isBoard).join() || undefined;
    return new Sudoku(withRules(rules, { variant }), givens, candidates);
  },
  grids: {
    "Sudoku 9×9": { kind: "sudoku", size: 9 },
    "Sudoku 4×4": { kind: "sudoku", size: 4 },
    "Sudoku 6×6": { kind: "sudoku", size: 6 },
    "Sudoku 16×16": { kind: "sudoku", size: 16 },
    "Sudoku X": { kind: "sudoku", size: 9, variant: "x" },
    Windoku: { kind: "sudoku", size: 9, variant: "windoku" },
    "Anti-knight": { kind: "sudoku", size: 9, variant: "anti-knight" },
    "Non-consecutive": { kind: "sudoku", size: 9, variant: "non-consecutive" },
    Butterfly: { kind: "sudoku", size: 9, variant: "butterfly" },
    Roxdoku: { kind: "sudoku", size: 9, variant: "roxdoku" },
  },
  emptyGrid({ size, variant }) {
    const rules = sudokuRules({ size, variant });
    return new Sudoku(rules, new Uint8Array(rules.board.cellCount));
  },
  grades: possibleGrades,
  rules: ruleEditor,
  clashingCells: ({ rules: { houses, constraints }, givens }) => [
    ...clashesIn(houses, givens),
    ...constraints.flatMap((constraint) => breakers(constraint, givens)),
  ],
  details,
};

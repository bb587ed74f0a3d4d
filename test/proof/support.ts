import fc from "fast-check";
import { Budget } from "../../src/core/budget.js";
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import { ProofError } from "../../src/proof/header.js";
import { prove } from "../../src/proof/prove.js";
import { verifyProof } from "../../src/proof/verify.js";
import { Sudoku } from "../../src/families/sudoku/sudoku.js";
import { oracleSolutions } from "../support/oracle.js";
import { sudokuOf } from "../support/puzzles.js";

export const proofOf = (puzzle) => prove(puzzle, { line: 1 }, new Budget());

export function rulingOn(files) {
  return verifyProof((part) => {
    if (files[part] === undefined) throw new ProofError("missing");
    return files[part];
  });
}

/** Reads DIMACS strictly: the `p` line must be right. */
export function readDimacs(text: string) {
  const [sizes, ...lines] = text.split("\n").filter((line) => line && !line.startsWith("c "));
  const [variables, count] = /^p cnf (\d+) (\d+)$/.exec(sizes)!.slice(1).map(Number);
  const clauses = lines.map((line) => line.split(" ").slice(0, -1).map(Number));
  if (clauses.length !== count || clauses.flat().some((l) => !l || Math.abs(l) > variables)) {
    throw new Error("malformed DIMACS");
  }
  return { variables, clauses };
}

/** Plain DPLL. It knows nothing of exact cover, so a free variable would double the count. */
export function countModels({ variables, clauses }) {
  if (clauses.length === 0) return 2 ** variables;
  if (clauses.some((clause) => clause.length === 0)) return 0;
  const countWith = (trues) =>
    countModels({
      variables: variables - trues.size,
      clauses: clauses
        .filter((clause) => !clause.some((literal) => trues.has(literal)))
        .map((clause) => clause.filter((literal) => !trues.has(-literal))),
    });
  const units = new Set<number>(clauses.filter((clause) => clause.length === 1).flat());
  if (units.size > 0) return [...units].some((unit) => units.has(-unit)) ? 0 : countWith(units);
  const [literal] = clauses[0];
  return countWith(new Set([literal])) + countWith(new Set([-literal]));
}

const SMALL_RULES = [
  {},
  { variant: "x" },
  { variant: "windoku" },
  { variant: "disjoint" },
  { variant: "latin" },
  { regions: "1112122233443344" },
  { houses: [["r1c1", "r2c3", "r3c2", "r4c4"]] },
  { symbols: ["W", "O", "R", "🂡"] },
  {
    cages: [
      { sum: 5, cells: ["r1c1", "r2c3"] },
      { sum: 8, cells: ["r3c2", "r3c3", "r4c3"] },
    ],
  },
];

/** 4×4 Sudoku under each kind of rule, some with a wrong given or with pencil marks. */
export function smallSudoku() {
  return fc.tuple(fc.constantFrom(...SMALL_RULES), fc.nat()).map(([spec, seed]) => {
    const random = new Random(seed);
    const empty = sudokuOf(".".repeat(16), spec);
    const [grid] = random.shuffled(oracleSolutions(empty, 20));
    const givens = Uint8Array.from(grid, (digit) => (random.below(3) === 0 ? digit : 0));
    if (random.below(3) === 0) givens[random.below(16)] = 1 + random.below(4);
    const marks = Uint32Array.from(range(16), () => (random.below(5) ? 15 : random.below(16)));
    return new Sudoku(empty.rules, givens, random.below(4) === 0 ? marks : undefined);
  });
}

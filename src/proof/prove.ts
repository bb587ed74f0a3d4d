import type { Budget } from "../core/budget.js";
import { EngineError } from "../core/errors.js";
import { Formula, type Literal, literalOf, not, Solver } from "../engines/learn/solver.js";
import type { Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import { findSolutions } from "../search/find.js";
import { type Cnf, formulaOf, TooLarge } from "./formula.js";
import { type Origin, proofOf, writeHeader } from "./header.js";

const MAX_PROOF_BYTES = 100_000_000;

function engineLiteral(literal: number): Literal {
  return literal > 0 ? literalOf(literal - 1) : not(literalOf(-literal - 1));
}

function forEngine({ variables, clauses, groups }: Cnf): Formula {
  const formula = new Formula(variables, [], []);
  // Units come first, so that the engine need not store what they settle.
  for (const clause of clauses)
    if (clause.length === 1) formula.atLeastOne(clause.map(engineLiteral));
  for (const clause of clauses)
    if (clause.length !== 1) formula.atLeastOne(clause.map(engineLiteral));
  for (const group of groups) formula.atMostOne(group.map(engineLiteral));
  return formula;
}

/**
 * The proof that a formula has no model. Its steps are the learning engine's lemmas, each of which
 * follows from those before by unit propagation. The engine is given the CNF's own clauses and
 * nothing more: no implied sum and no fixed digit, since those would need steps of another kind.
 * @throws TooLarge, EngineError if it has one, and what the budget throws.
 */
export function proofSteps(cnf: Cnf, budget: Budget): string {
  // Lines are joined as they come, since one costs many times its length while it stands alone.
  const chunks: string[] = [];
  const lines: string[] = [];
  const solver = new Solver(forEngine(cnf), {
    onStep(literals, isDeletion) {
      const numbers = literals.map((literal) => (literal & 1 ? -1 : 1) * ((literal >> 1) + 1));
      lines.push(`${isDeletion ? "d " : ""}${numbers.join(" ")} 0\n`);
    },
  });
  try {
    for (let bytes = 0; ;) {
      const { nodes, found, done } = solver.advance(Infinity);
      if (found) throw new EngineError("the proof search found a solution that the engine missed");
      chunks.push(lines.splice(0).join(""));
      bytes += chunks.at(-1)!.length;
      if (bytes > MAX_PROOF_BYTES) {
        throw new TooLarge(`the proof would be over ${MAX_PROOF_BYTES / 1e6} MB, the limit`);
      }
      budget.spend(nodes);
      if (done) return `${chunks.join("")}0\n`;
    }
  } finally {
    solver.close();
  }
}

interface Proof {
  /** None, the only one, or two of several. */
  readonly solutions: readonly Solution[];
  /** Two solutions are a proof by themselves, and need no DRAT. */
  readonly files: { readonly cnf: string; readonly drat?: string };
}

/** @throws TooLarge, UsageError for multiplicities, and what the budget throws. */
export function prove(puzzle: Puzzle, origin: Origin, budget: Budget): Proof {
  const matrix = proofOf(puzzle).matrix(puzzle);
  // A problem that is too large is refused before any search. The rules' clauses are kept.
  formulaOf(matrix, [], budget);
  const solutions = findSolutions(puzzle, 2, budget);
  if (!solutions.every((solution) => puzzle.accepts(solution))) {
    throw new EngineError("the engine gave a solution that breaks the rules");
  }
  const formula = formulaOf(matrix, solutions);
  const cnf = writeHeader(puzzle, solutions, origin) + formula.text;
  if (solutions.length > 1) return { solutions, files: { cnf } };
  return { solutions, files: { cnf, drat: proofSteps(formula, budget) } };
}

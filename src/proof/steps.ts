// The steps of a DRAT proof are the learning engine's lemmas, each of which follows from those before
// by unit propagation. The engine is given the CNF's own clauses and nothing more: no implied sum
// and no fixed digit, since those would need steps of another kind.
import type { Budget } from "../core/budget.js";
import { EngineError } from "../core/errors.js";
import { coverFormula } from "../engine/learn/cover.js";
import { literalOf, not } from "../engine/learn/formula.js";
import { Solver } from "../engine/learn/solver.js";
import type { Solution } from "../puzzles/puzzle.js";
import { MAX_PROOF_BYTES, TooLarge } from "./limits.js";
import type { Matrix } from "./matrix.js";

/**
 * The proof that a puzzle has no solution but `known`, if that is given.
 * @throws TooLarge, EngineError if there is another, and what the budget throws.
 */
export function proofSteps(matrix: Matrix, known: Solution | undefined, budget: Budget): string {
  const formula = coverFormula(matrix);
  if (known) formula.atLeastOne(matrix.optionsOf(known).map((option) => not(literalOf(option))));
  // Lines are joined as they come, since one costs many times its length while it stands alone.
  const chunks: string[] = [];
  const lines: string[] = [];
  const solver = new Solver(formula, {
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

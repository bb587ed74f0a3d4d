// Writes a search tree as a DRAT proof. Each finished branch gives the clause that denies its
// decisions. Under those decisions the clauses of its children rule out the options that they
// tried, and unit propagation then meets the same dead end as the search did, so the step is RUP.
import type { Budget } from "../core/budget.js";
import { EngineError } from "../core/errors.js";
import type { Solution } from "../puzzles/puzzle.js";
import { MAX_PROOF_BYTES, TooLarge } from "./limits.js";
import type { Matrix } from "./matrix.js";
import { Position } from "./position.js";

const LINES_IN_CHUNK = 4096;

interface Branch {
  readonly option: number;
  /** The position before the option was taken. */
  readonly mark: number;
  /** The negated decisions down to here, each followed by a space. */
  readonly denial: string;
  readonly children: Branch[];
}

/** Joins lines as it goes, since a line costs many times its length while it stands alone. */
class ProofText {
  private readonly chunks: string[] = [];
  private readonly lines: string[] = [];
  private bytes = 0;

  add(line: string): void {
    this.bytes += line.length;
    if (this.bytes > MAX_PROOF_BYTES) {
      throw new TooLarge(`the proof would be over ${MAX_PROOF_BYTES / 1e6} MB, the limit`);
    }
    if (this.lines.push(line) === LINES_IN_CHUNK) this.chunks.push(this.lines.splice(0).join(""));
  }

  toString(): string {
    return [...this.chunks, ...this.lines].join("");
  }
}

/**
 * The proof that a puzzle has no solution but `known`, if that is given.
 * @throws TooLarge, EngineError if there is another, and what the budget throws.
 */
export function refute(matrix: Matrix, known: Solution | undefined, budget: Budget): string {
  const excluded = known && matrix.optionsOf(known);
  const position = new Position(matrix.problem);
  const proof = new ProofText();
  const path: Branch[] = [];
  for (const option of matrix.refused) position.ruleOut(option);
  let isAlive = matrix.taken.every((option) => position.take(option)) && position.settle();
  for (;;) {
    const option = isAlive ? position.choose() : undefined;
    if (option !== undefined) {
      budget.spend(1);
      const denial = `${path.at(-1)?.denial ?? ""}-${option + 1} `;
      path.push({ option, mark: position.mark, denial, children: [] });
      position.take(option);
    } else {
      // A complete cover is a dead end too, by the clause that excludes the known solution.
      if (isAlive && !excluded?.every((part) => position.isTaken(part))) {
        throw new EngineError("the proof search found a solution that the engine missed");
      }
      const branch = path.pop();
      if (!branch) break;
      proof.add(`${branch.denial}0\n`);
      // The children's clauses say no more than this one, and would only slow a checker down.
      for (const child of branch.children.splice(0)) proof.add(`d ${child.denial}0\n`);
      path.at(-1)?.children.push(branch);
      position.undo(branch.mark);
      position.ruleOut(branch.option);
    }
    isAlive = position.settle();
  }
  proof.add("0\n");
  return proof.toString();
}

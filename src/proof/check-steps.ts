// Checks a DRAT proof in which every step is RUP, and only earlier steps are deleted.
import type { Clause, Cnf } from "./formula.js";
import { ProofError } from "./limits.js";
import { type HeldClause, Propagator } from "./propagator.js";

const LITERAL = /^-?[1-9]\d*$/;

/** Sorted, and with no literal twice, so that equal clauses look alike. */
function readClause(words: readonly string[], variables: number): Clause {
  const literals = words.slice(0, -1);
  if (words.at(-1) !== "0" || !literals.every((word) => LITERAL.test(word))) {
    throw new ProofError("this is not a clause that ends in 0");
  }
  const clause = [...new Set(literals.map(Number))].sort((a, b) => a - b);
  const stranger = clause.find((literal) => Math.abs(literal) > variables);
  if (stranger === undefined) return clause;
  throw new ProofError(`the CNF has no variable ${Math.abs(stranger)}`);
}

class Derivation {
  hasEnded = false;
  private readonly propagator: Propagator;
  private readonly steps = new Map<string, HeldClause[]>();

  constructor(private readonly formula: Cnf) {
    this.propagator = new Propagator(formula);
  }

  follow(line: string): void {
    if (this.hasEnded) throw new ProofError("the proof goes on after the empty clause");
    const words = line.split(/\s+/);
    const isDeletion = words[0] === "d";
    const clause = readClause(isDeletion ? words.slice(1) : words, this.formula.variables);
    if (isDeletion) this.delete(clause);
    else this.add(clause);
  }

  private add(clause: Clause): void {
    if (!this.propagator.implies(clause)) {
      throw new ProofError("this step does not follow by unit propagation");
    }
    const key = clause.join();
    if (!this.steps.has(key)) this.steps.set(key, []);
    this.steps.get(key)!.push(this.propagator.add(clause));
    this.hasEnded = clause.length === 0;
  }

  private delete(clause: Clause): void {
    const key = clause.join();
    const copies = this.steps.get(key);
    if (!copies) throw new ProofError("this deletes a clause that is not a step of the proof");
    copies.pop()!.length = 0;
    if (copies.length === 0) this.steps.delete(key);
  }
}

/** @throws ProofError unless the steps show that the formula has no model. */
export function checkSteps(formula: Cnf, drat: string): void {
  const derivation = new Derivation(formula);
  for (let start = 0, number = 1; start < drat.length; number++) {
    const end = drat.indexOf("\n", start) + 1 || drat.length;
    const line = drat.slice(start, end).trim();
    start = end;
    try {
      if (line !== "") derivation.follow(line);
    } catch (error) {
      throw error instanceof ProofError
        ? new ProofError(`line ${number}: ${error.message}`)
        : error;
    }
  }
  if (!derivation.hasEnded) throw new ProofError("the proof stops before the empty clause");
}

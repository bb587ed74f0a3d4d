// Unit propagation with two watched literals. It knows nothing of puzzles or of exact cover.
import { range } from "../core/range.js";
import type { Clause, Cnf } from "./formula.js";

/** Literals index arrays: `v` is `2v` and `-v` is `2v + 1`, so `^ 1` negates. */
const codeOf = (literal: number): number => (literal > 0 ? 2 * literal : 1 - 2 * literal);

/** The first two literals are the watched ones. Emptying the list deletes the clause. */
export type HeldClause = number[];

export class Propagator {
  /** Set once the clauses contradict each other with nothing assumed. */
  private isRefuted = false;
  private readonly isTrue: Uint8Array;
  /** The true literals, in the order in which they became so. */
  private readonly trail: Int32Array;
  private trailLength = 0;
  /** For each literal, those that a pair clause makes true with it. */
  private readonly implied: number[][];
  /** For each literal, the clauses to look at when it becomes false. */
  private readonly watchers: HeldClause[][];

  constructor({ variables, clauses, exclusions }: Cnf) {
    const codes = range(2 * variables + 2);
    this.isTrue = new Uint8Array(codes.length);
    this.trail = new Int32Array(variables);
    this.implied = codes.map(() => []);
    this.watchers = codes.map(() => []);
    exclusions.forEach((others, variable) => {
      for (const other of others) {
        this.implied[codeOf(variable)].push(codeOf(-other));
        this.implied[codeOf(other)].push(codeOf(-variable));
      }
    });
    for (const clause of clauses) this.add(clause);
  }

  /** The clause must hold no literal twice. What it forces stays true even if it is deleted. */
  add(clause: Clause): HeldClause {
    const open = clause.map(codeOf).filter((code) => !this.isTrue[code ^ 1]);
    if (open.length > 1) {
      this.watchers[open[0]].push(open);
      this.watchers[open[1]].push(open);
    } else if (open.length === 0 || this.conflicts(open)) {
      this.isRefuted = true;
    }
    return open;
  }

  /** Whether denying all of a clause leads to a conflict: reverse unit propagation, or RUP. */
  implies(clause: Clause): boolean {
    if (this.isRefuted) return true;
    const settled = this.trailLength;
    const isImplied = this.conflicts(clause.map((literal) => codeOf(-literal)));
    while (this.trailLength > settled) this.isTrue[this.trail[--this.trailLength]] = 0;
    return isImplied;
  }

  /** Makes the literals true, and all that follows from them. */
  private conflicts(codes: readonly number[]): boolean {
    let next = this.trailLength;
    if (!this.assignAll(codes)) return true;
    while (next < this.trailLength) {
      const code = this.trail[next++];
      if (!this.assignAll(this.implied[code]) || !this.moveWatches(code ^ 1)) return true;
    }
    return false;
  }

  /** False if the literal is false already. */
  private assign(code: number): boolean {
    if (this.isTrue[code]) return true;
    if (this.isTrue[code ^ 1]) return false;
    this.isTrue[code] = 1;
    this.trail[this.trailLength++] = code;
    return true;
  }

  private assignAll(codes: readonly number[]): boolean {
    for (const code of codes) if (!this.assign(code)) return false;
    return true;
  }

  /** Visits the clauses that watch a literal which has become false. False at a conflict. */
  private moveWatches(falsified: number): boolean {
    const watchers = this.watchers[falsified];
    for (let i = watchers.length - 1; i >= 0; i--) {
      const clause = watchers[i];
      if (clause.length === 0 || this.watchAnother(clause, falsified)) {
        watchers[i] = watchers[watchers.length - 1];
        watchers.pop();
      } else if (!this.assign(clause[0])) {
        return false;
      }
    }
    return true;
  }

  /** False if the clause rests on its other watched literal, which is then the first. */
  private watchAnother(clause: HeldClause, falsified: number): boolean {
    if (clause[0] === falsified) clause[0] = clause[1];
    clause[1] = falsified;
    if (this.isTrue[clause[0]]) return false;
    for (let i = 2; i < clause.length; i++) {
      if (this.isTrue[clause[i] ^ 1]) continue;
      clause[1] = clause[i];
      clause[i] = falsified;
      this.watchers[clause[1]].push(clause);
      return true;
    }
    return false;
  }
}

// What the learning engine solves: clauses, and groups of which at most one member is true.
import { IntList } from "../../core/int-list.js";

/** `2v` says that variable `v` is true, and `2v + 1` that it is false. */
export type Literal = number;

export function literalOf(variable: number): Literal {
  return 2 * variable;
}

export function not(literal: Literal): Literal {
  return literal ^ 1;
}

function append(list: IntList, literals: readonly Literal[]): void {
  list.push(literals.length);
  for (let i = 0; i < literals.length; i++) list.push(literals[i]);
}

/** The first variables are options. A solution must leave the others no choice, or it counts twice. */
export class Formula {
  readonly groups = new IntList();
  readonly clauses = new IntList();
  variables: number;

  constructor(
    readonly options: number,
    taken: readonly number[],
    refused: readonly number[],
  ) {
    this.variables = options;
    // These come first, so that the engine need not store what they settle.
    for (const option of taken) this.atLeastOne([literalOf(option)]);
    for (const option of refused) this.atLeastOne([not(literalOf(option))]);
  }

  newVariable(): Literal {
    return literalOf(this.variables++);
  }

  /** No variable may come twice. */
  atLeastOne(literals: readonly Literal[]): void {
    append(this.clauses, literals);
  }

  /** None of the literals may be negated. */
  atMostOne(literals: readonly Literal[]): void {
    if (literals.length > 1) append(this.groups, literals);
  }

  exactlyOne(literals: readonly Literal[]): void {
    this.atLeastOne(literals);
    this.atMostOne(literals);
  }

  implies(cause: Literal, effect: Literal): void {
    this.clauses.push(2);
    this.clauses.push(not(cause));
    this.clauses.push(effect);
  }

  impliesOneOf(cause: Literal, effects: readonly Literal[]): void {
    this.atLeastOne([not(cause), ...effects]);
  }
}

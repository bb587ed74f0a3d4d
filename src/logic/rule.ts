import type { Budget } from "../core/budget.js";
import type { Grade } from "../core/ratings.js";
import type { CellDigit, Step } from "../core/step.js";
import { bitsOf } from "./bits.js";
import type { Candidate, Finding, Grid } from "./grid.js";

export interface Effort {
  readonly budget: Budget;
  /** The one candidate whose removal is wanted. Costly techniques then look at no other. */
  readonly focus?: Candidate;
}

/** Yields what it finds. The caller may apply each finding before it asks for the next. */
export type Finder<G extends Grid> = (grid: G, effort: Effort) => Iterable<Finding>;

/** A technique, at one length or depth if it has them. */
export interface Rule<G extends Grid> extends Pick<
  Step,
  "technique" | "grade" | "length" | "chainKind" | "depth"
> {
  readonly find: Finder<G>;
  /** The same search in parts: one for each kind of chain, from the simplest. */
  readonly kinds?: readonly Rule<G>[];
}

export function rule<G extends Grid>(technique: string, grade: Grade, find: Finder<G>): Rule<G> {
  return { technique, grade, find };
}

function conclusions(grid: Grid, finding: Finding): string[] {
  const { placement, eliminations = [], sure = [], droppedSets = [] } = finding;
  const { cellNames } = grid.layout;
  const lost = new Map<number, number>();
  for (const { cell, digit } of eliminations) lost.set(cell, (lost.get(cell) ?? 0) | (1 << digit));
  return [
    ...(placement ? [`${cellNames[placement.cell]} = ${grid.symbol(placement.digit)}`] : []),
    ...[...lost].map(([cell, digits]) => `${cellNames[cell]} <> ${grid.nameDigits(digits)}`),
    ...sure.map(({ line, digit }) => `${line.name} has ${grid.symbol(digit)}`),
    ...droppedSets.map(({ cage, digits }) => `${cage.name} <> ${grid.nameDigits(digits, "+")}`),
  ];
}

/** A finding as users see it. */
export function stepOf<G extends Grid>(grid: G, rule: Rule<G>, finding: Finding): Step {
  const { technique, grade, depth } = rule;
  // A rule also finds shorter chains, if the rules for those are not allowed.
  const length = finding.chain?.length ?? rule.length;
  const { placement, eliminations = [], sure = [], droppedSets = [], chain, refutation } = finding;
  const { cellNames } = grid.layout;
  const named = ({ cell, digit }: Candidate): CellDigit => ({
    cell: cellNames[cell],
    digit,
  });
  const { chainKind = rule.chainKind } = finding;
  const kind = chainKind === undefined || chainKind === technique ? "" : `${chainKind} `;
  const level = length ?? depth;
  const name = level === undefined ? technique : `${technique}[${level}]`;
  return {
    technique,
    grade,
    ...(length !== undefined && { length }),
    ...(chainKind && { chainKind }),
    ...(depth !== undefined && { depth }),
    cells: finding.cells.map((cell) => cellNames[cell]),
    placements: placement ? [named(placement)] : [],
    eliminations: eliminations.map(named),
    ...(sure.length > 0 && { sure: sure.map(({ line, digit }) => ({ line: line.name, digit })) }),
    ...(droppedSets.length > 0 && {
      droppedSets: droppedSets.map(({ cage, digits }) => ({
        cage: cage.name,
        digits: bitsOf(digits),
      })),
    }),
    ...(chain && { chain }),
    ...(refutation && { refutation }),
    text: `${name}: ${kind}${finding.why} ==> ${conclusions(grid, finding).join(", ")}`,
  };
}

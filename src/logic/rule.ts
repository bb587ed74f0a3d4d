// The rules that steps follow: how they are applied, and how what they find is written as a step.
import type { Budget } from "../core/budget.js";
import type { Grade } from "../core/ratings.js";
import type { CellDigit, ChainKind, Step } from "../core/step.js";
import type { Group } from "../families/grid.js";
import type { GridPuzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import { type Candidate, type Conclusions, type Grid, lostByCell } from "./grid.js";
import { bitsOf } from "./sets.js";
import type { Telling, Words } from "./words.js";

/** What a technique has found. It always changes the grid. */
export interface Inference extends Conclusions, Pick<Step, "chain" | "chainKind" | "refutation"> {
  readonly cells: readonly number[];
  /** The pattern in a few words or in notation. */
  readonly why: string;
  /**
   * The same in sentences, for a hint. The grid must be as it was when this was found.
   * Singles and trials have none, since their wording depends on the steps around them.
   */
  readonly tell?: (words: Words) => string | Telling;
  /** Parts some of the conclusions by their reasons, if they may have several. */
  readonly split?: (part: Conclusions) => Conclusions[];
  /** The only cells whose candidates it may rest on, if those are few. */
  readonly scope?: readonly number[];
  /** For a hidden single, where the digit has one place. */
  readonly group?: Group;
  /** Looks at the same place in another grid, where the technique's whole search is slow. */
  readonly findAgain?: (grid: Grid) => Iterable<Inference>;
}

export interface Effort {
  readonly budget: Budget;
  /** The one candidate whose removal is wanted. Costly techniques then look at no other. */
  readonly focus?: Candidate;
}

/** Yields what it finds. The caller may apply each inference before it asks for the next. */
export type Finder<G extends Grid = Grid> = (grid: G, effort: Effort) => Iterable<Inference>;

/** A technique, at one length or depth if it has them. */
export interface StepRule<G extends Grid = Grid> extends Pick<
  Step,
  "technique" | "grade" | "length" | "chainKind" | "depth"
> {
  readonly find: Finder<G>;
  /** The same search in parts: one for each kind of chain, from the simplest. */
  readonly kinds?: readonly StepRule<G>[];
}

/** A family's `logic` part. */
export interface LogicPart<P extends GridPuzzle = GridPuzzle, G extends Grid = Grid> {
  /** Why a puzzle has no steps, if it has none. */
  obstacle?(puzzle: P): string | undefined;
  /** Shortest first. */
  rules(): StepRule<G>[];
  /** For hints: rules that each do the work of several others of their grade or below. */
  readonly shortcuts?: readonly StepRule<G>[];
  gridOf(puzzle: P): G;
  /** The options of the puzzle's encoding that place a solution's digits. */
  optionsOf(puzzle: P, solution: Solution): number[];
  placementOf(puzzle: P, option: number): Candidate;
  /** Whether the gentle steps solve it, if an engine can tell sooner than they do. */
  isGentle?(puzzle: P, budget: Budget): boolean | undefined;
  /**
   * Has an engine take all the diabolical steps that it can, in place of the rules. Returns true,
   * and need not change the grid, if they solve it.
   */
  applyDiabolical?(grid: G, solution: ArrayLike<number>, budget: Budget): boolean;
}

export function rule<G extends Grid>(
  technique: string,
  grade: Grade,
  find: Finder<G>,
): StepRule<G> {
  return { technique, grade, find };
}

interface ChainTraits {
  /** Whether the variables are all cells, all of one other sort, or mixed (3D). */
  readonly variables: "cells" | "alike" | "mixed";
  readonly t: boolean;
  readonly z: boolean;
}

/** A kind's name spells them out. Whips and braids may have everything. */
export function traitsOf(kind: ChainKind): ChainTraits {
  const name = kind.endsWith("-chain") ? kind : "nrczt-chain";
  const variables = name.startsWith("xy") ? "cells" : name.startsWith("hxy") ? "alike" : "mixed";
  return { variables, t: name.includes("t"), z: name.includes("z") };
}

/** Whether it is neither a chain nor a trial. */
export function isPattern(rule: StepRule): boolean {
  return (rule.length ?? rule.depth) === undefined;
}

/**
 * Applies rules for as long as they help, and yields each inference once it is applied. It takes
 * all that a rule finds before it returns to the first rule, which saves most of the scanning.
 */
export function* settle<G extends Grid>(
  grid: G,
  rules: readonly StepRule<G>[],
  budget: Budget,
): Generator<[StepRule<G>, Inference]> {
  for (let index = 0; index < rules.length && !grid.isSolved;) {
    const rule = rules[index++];
    budget.spend(1);
    for (const inference of rule.find(grid, { budget })) {
      grid.apply(inference);
      index = 0;
      yield [rule, inference];
    }
  }
}

function conclusions(grid: Grid, inference: Inference): string[] {
  const { placement, sure = [], droppedSets = [] } = inference;
  const { cellNames } = grid.layout;
  const lost = lostByCell(inference);
  return [
    ...(placement ? [`${cellNames[placement.cell]} = ${grid.symbol(placement.digit)}`] : []),
    ...[...lost].map(([cell, digits]) => `${cellNames[cell]} <> ${grid.nameDigits(digits)}`),
    ...sure.map(({ line, digit }) => `${line.name} has ${grid.symbol(digit)}`),
    ...droppedSets.map(({ cage, digits }) => `${cage.name} <> ${grid.nameDigits(digits, "+")}`),
  ];
}

/** An inference as users see it. */
export function stepOf<G extends Grid>(grid: G, rule: StepRule<G>, inference: Inference): Step {
  const { technique, grade, depth } = rule;
  // A rule also finds shorter chains, if the rules for those are not allowed.
  const length = inference.chain?.length ?? rule.length;
  const { placement, eliminations = [], sure = [], droppedSets = [] } = inference;
  const { cellNames } = grid.layout;
  const named = ({ cell, digit }: Candidate): CellDigit => ({ cell: cellNames[cell], digit });
  const { chain, refutation, chainKind = rule.chainKind } = inference;
  const kind = chainKind === undefined || chainKind === technique ? "" : `${chainKind} `;
  const level = length ?? depth;
  const name = level === undefined ? technique : `${technique}[${level}]`;
  return {
    technique,
    grade,
    ...(length !== undefined && { length }),
    ...(chainKind && { chainKind }),
    ...(depth !== undefined && { depth }),
    cells: inference.cells.map((cell) => cellNames[cell]),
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
    text: `${name}: ${kind}${inference.why} ==> ${conclusions(grid, inference).join(", ")}`,
  };
}

// Singles, whips, braids, trials and backdoors on any exact-cover problem, and classic grades.
import type { Budget } from "../core/budget.js";
import { InputError } from "../core/errors.js";
import { type CoverProblem, optionCount } from "../core/problem.js";
import { range } from "../core/range.js";
import type { Encoding } from "../families/puzzle.js";
import code, { type Exports } from "./generated/chains.js";
import { type Global, reserve, WasmModule } from "./wasm.js";

/** The table of links has a bit for each pair of options: 128 MiB at this limit. */
const MAX_OPTIONS = 32_768;
/** In the order of their numbers in assembly/chains/rules.ts. */
const RULES = ["trial", "whip", "braid", "braid-trial", "pattern", "classic-whip"] as const;
const TERM_BYTES = 16;
const MISSING = -1;
const ANY_SORT = -1;
export const LONGEST_DIABOLICAL = 4;

type ChainRule = (typeof RULES)[number];

/** A problem in which some options are already taken or refused. */
export interface PartialCover extends Pick<Encoding, "problem" | "taken" | "refused"> {
  /** Options known to be in the solution. They are never tried, and backdoors are made of them. */
  readonly truths?: readonly number[];
}

/** A primary item and two of its options. A chain's last term has no right one. */
export interface Term {
  readonly variable: number;
  readonly left: number;
  readonly right: number | undefined;
}

/** A kind of whip. Its last term has a further candidate that is linked to the target. */
export interface WhipKind {
  /** A number for each primary item, and the one that all the whip's variables must have, if any. */
  readonly sorts: Int32Array;
  readonly sort: number | undefined;
  /** Whether terms may have further candidates that are linked to earlier ones; to the target. */
  readonly t: boolean;
  readonly z: boolean;
}

export type RemovalRule = "trial" | "whip" | "braid" | WhipKind;

export interface Refutation {
  readonly target: number;
  /** Empty for a trial. */
  readonly terms: readonly Term[];
}

/** The budget of the call in progress. What it throws unwinds the module's own stack. */
let meter: Budget;
const module = new WasmModule<Exports>(code, {
  meter: { spend: (nodes: number) => meter.spend(nodes) },
});
const loaded = new WeakMap<Exports, CoverProblem>();

/** Why this engine cannot take a problem, if it cannot. */
export function chainObstacle(problem: CoverProblem): string | undefined {
  if (problem.bounds) return "singles and links are not defined for items with multiplicities";
  if (optionCount(problem) <= MAX_OPTIONS) return undefined;
  return `chains and trials take up to ${MAX_OPTIONS} candidates, not ${optionCount(problem)}`;
}

function writeLists(words: Int32Array, address: Global, lists: readonly number[][]): void {
  const first = address.value / 4;
  let next = first + lists.length + 1;
  lists.forEach((list, index) => {
    words[first + index] = next * 4;
    for (const value of list) words[next++] = value;
  });
  words[first + lists.length] = next * 4;
}

/** Options that share an item are linked, unless they give it the same colour. */
function writeLinks(wasm: Exports, options: number[], colors: number[], budget: Budget): void {
  const setBytes = wasm.setBytes.value;
  const links = new Uint8Array(wasm.memory.buffer, wasm.links.value);
  options.forEach((option, i) => {
    for (let j = 0; j < options.length; j++) {
      if (j === i || (colors[i] !== 0 && colors[i] === colors[j])) continue;
      links[option * setBytes + (options[j] >> 3)] |= 1 << (options[j] & 7);
    }
    if (i % 64 === 63) budget.spend(0);
  });
}

/** Writes a problem into the tables that assembly/chains/layout.ts describes. */
function writeTables(wasm: Exports, problem: CoverProblem, budget: Budget): void {
  const { primaryCount, itemCount, starts, entries } = problem;
  const members = range(itemCount).map((): number[] => []);
  const colors = range(itemCount).map((): number[] => []);
  const variables = range(optionCount(problem)).map((option) => {
    const own: number[] = [];
    for (let entry = starts[option]; entry < starts[option + 1]; entry++) {
      const item = entries[entry];
      members[item].push(option);
      colors[item].push(problem.colors?.[entry] ?? 0);
      if (item < primaryCount) own.push(item);
    }
    return own;
  });

  reserve(wasm.memory, wasm.arrange(variables.length, primaryCount, entries.length));
  const words = new Int32Array(wasm.memory.buffer);
  words.fill(0, wasm.links.value / 4, wasm.root.value / 4);
  writeLists(words, wasm.variableLists, variables);
  writeLists(words, wasm.memberLists, members.slice(0, primaryCount));
  members.forEach((options, item) => writeLinks(wasm, options, colors[item], budget));
  wasm.prepare();
}

function enter(wasm: Exports, { taken, refused, truths = [] }: PartialCover): void {
  wasm.reset();
  wasm.allowAnyKind();
  for (const option of refused) wasm.refuse(option);
  for (const option of taken) wasm.take(option);
  wasm.placeSingles();
  const set = new Uint8Array(wasm.memory.buffer, wasm.truths.value, wasm.setBytes.value).fill(0);
  for (const option of truths) set[option >> 3] |= 1 << (option & 7);
}

/** Works on the cover after its singles. An instance that the budget interrupts is dropped. */
function afterSingles<T>(cover: PartialCover, budget: Budget, work: (wasm: Exports) => T): T {
  const { problem } = cover;
  const obstacle = chainObstacle(problem);
  if (obstacle !== undefined) throw new InputError(obstacle);
  meter = budget;
  return module.use((wasm) => {
    if (loaded.get(wasm) !== problem) writeTables(wasm, problem, budget);
    loaded.set(wasm, problem);
    enter(wasm, cover);
    const value = work(wasm);
    wasm.reportNodes();
    return value;
  });
}

/** The least length or depth at which a rule completes the cover, if one up to `most` does. */
export function solvingLevel(
  cover: PartialCover,
  rule: ChainRule,
  budget: Budget,
  most: number = Infinity,
): number | undefined {
  return afterSingles(cover, budget, (wasm) => {
    const level = wasm.applyRule(RULES.indexOf(rule), Math.min(most, wasm.MAX_LEVEL.value));
    return wasm.isSolved() ? level : undefined;
  });
}

/** The options that are out once diabolical whips have done all they can. Undefined if they complete it. */
export function removedByWhips(cover: PartialCover, budget: Budget): number[] | undefined {
  return afterSingles(cover, budget, (wasm) => {
    wasm.applyRule(RULES.indexOf("whip"), LONGEST_DIABOLICAL);
    if (wasm.isSolved()) return undefined;
    return range(optionCount(cover.problem)).filter((option) => wasm.isRuledOut(option));
  });
}

/** A classic Sudoku's index in `GRADES`, or `top + 1` if it is harder. */
export function classicGrade(cover: PartialCover, top: number, budget: Budget): number {
  return afterSingles(cover, budget, (wasm) => {
    const apply = (rule: ChainRule, most: number): number =>
      wasm.applyRule(RULES.indexOf(rule), most);
    const grade = apply("pattern", Math.min(top, 2));
    if (wasm.isSolved()) return grade;
    while (top === 3 && apply("classic-whip", LONGEST_DIABOLICAL) > 0 && apply("pattern", 2) > 0);
    return wasm.isSolved() ? top : top + 1;
  });
}

/** The fewest of the cover's truths with which singles complete it. */
export function leastBackdoor(cover: PartialCover, budget: Budget): number[] | undefined {
  return afterSingles(cover, budget, (wasm) => {
    for (let size = 0; size <= wasm.MAX_LEVEL.value; size++) {
      if (wasm.hasBackdoor(size)) return range(size).map((i) => readTerm(wasm, size - i).right!);
    }
    return undefined;
  });
}

function readTerm(wasm: Exports, index: number): Term {
  const [variable, left, right] = new Int32Array(
    wasm.memory.buffer,
    wasm.terms.value + index * TERM_BYTES,
    3,
  );
  return { variable, left, right: right === MISSING ? undefined : right };
}

function readTerms(wasm: Exports): Term[] {
  const terms = [readTerm(wasm, 1)];
  while (terms.at(-1)!.right !== undefined) terms.push(readTerm(wasm, terms.length + 1));
  return terms;
}

/** The first of the targets that a rule removes, at this length or depth or a lower one. */
export function findRefutation(
  cover: PartialCover,
  rule: RemovalRule,
  level: number,
  targets: readonly number[],
  budget: Budget,
): Refutation | undefined {
  return afterSingles(cover, budget, (wasm) => {
    const code = RULES.indexOf(typeof rule === "string" ? rule : "whip");
    if (typeof rule !== "string") {
      new Int32Array(wasm.memory.buffer, wasm.sorts.value).set(rule.sorts);
      wasm.limitKind(rule.sort ?? ANY_SORT, rule.t, rule.z);
    }
    const target = targets.find((option) => wasm.removes(option, code, level));
    if (target === undefined) return undefined;
    return { target, terms: rule === "trial" ? [] : readTerms(wasm) };
  });
}

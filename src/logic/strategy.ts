// Which rules a path may use, and in what order.
import { UsageError } from "../core/errors.js";
import { type GridPuzzle, rulesOf } from "./family.js";
import type { Grid } from "./grid.js";
import type { Rule } from "./rule.js";
import { GRADES } from "./step.js";

export const STRATEGIES = ["shortest", "whips-first", "easiest"] as const;
export type Strategy = (typeof STRATEGIES)[number];

type Test = (rule: Rule<Grid>) => boolean;

/** Without these no digit is ever placed, and chains are not defined. */
const isBasic: Test = (rule) => rule.grade === "gentle";
/** A unique rectangle is sound only if the puzzle has one solution. */
const isDefault: Test = (rule) => rule.technique !== "unique-rectangle";

const FAMILIES: Record<string, RegExp> = {
  singles: /-single$/,
  "locked-candidates": /^(pointing|claiming)$/,
  pairs: /-pair$/,
  triples: /-triple$/,
  quads: /-quad$/,
  sets: /-(pair|triple|quad|quint)$/,
  fish: /^x-wing$|fish$/,
  chains: /^(xy-chain|whip|braid)$/,
};

function testFor(text: string): Test {
  const [, name, most = Infinity] = /^(.*?)(?:[:[](\d+)\]?)?$/s.exec(text.trim().toLowerCase())!;
  const isShort: Test = (rule) => (rule.length ?? rule.depth ?? 0) <= Number(most);
  const grade = GRADES.findIndex((known) => known === name);
  if (name === "default") return (rule) => isDefault(rule) && isShort(rule);
  if (grade >= 0) {
    return (rule) => isDefault(rule) && GRADES.indexOf(rule.grade) <= grade && isShort(rule);
  }
  if (Object.hasOwn(FAMILIES, name)) {
    return (rule) => FAMILIES[name].test(rule.technique) && isShort(rule);
  }
  const all = new Set([...rulesOf("sudoku"), ...rulesOf("str8ts")].map((rule) => rule.technique));
  const technique = [name, name.replace(/s$/, "")].find((form) => all.has(form));
  if (technique !== undefined) return (rule) => rule.technique === technique && isShort(rule);
  const names = [...all, ...Object.keys(FAMILIES), ...GRADES, "default"].join(", ");
  throw new UsageError(`"${text}" is not a step; use ${names}`);
}

function rankFor(strategy: Strategy): (rule: Rule<Grid>) => number {
  if (!STRATEGIES.includes(strategy)) {
    throw new UsageError(`"${strategy}" is not a strategy; use ${STRATEGIES.join(", ")}`);
  }
  if (strategy === "easiest") return (rule) => GRADES.indexOf(rule.grade);
  if (strategy === "shortest") return () => 0;
  return (rule) => Number(rule.technique === "braid" || rule.depth !== undefined);
}

/** @throws UsageError for a name that neither kind of puzzle knows. */
export function chooseRules(
  kind: GridPuzzle["kind"],
  steps: readonly string[] = ["default"],
  strategy: Strategy = "shortest",
): Rule<Grid>[] {
  const tests = [isBasic, ...steps.map(testFor)];
  const rank = rankFor(strategy);
  return rulesOf(kind)
    .filter((rule) => tests.some((test) => test(rule)))
    .sort((a, b) => rank(a) - rank(b));
}

// Which rules a path may use, and in what order.
import { UsageError } from "../core/errors.js";
import { GRADES } from "../core/ratings.js";
import type { Strategy } from "../core/step.js";
import { type GridPuzzle, rulesOf } from "./family.js";
import type { Grid } from "./grid.js";
import type { Rule } from "./rule.js";

type Test = (rule: Rule<Grid>) => boolean;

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

const isSingle: Test = (rule) => FAMILIES.singles.test(rule.technique);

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
  const tests = steps.map(testFor);
  const named = rulesOf(kind).filter((rule) => tests.some((test) => test(rule)));
  // Singles may be chosen one by one, unless chains or trials, which build on both, are wanted.
  const choosesSingles =
    named.some(isSingle) && named.every((rule) => (rule.length ?? rule.depth) === undefined);
  const isImplied: Test = (rule) => rule.grade === "gentle" && !(choosesSingles && isSingle(rule));
  const rank = rankFor(strategy);
  return rulesOf(kind)
    .filter((rule) => named.includes(rule) || isImplied(rule))
    .sort((a, b) => rank(a) - rank(b));
}

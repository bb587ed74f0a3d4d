// Which rules a path may use, and in what order.
import { UsageError } from "../core/errors.js";
import { GRADES } from "../core/ratings.js";
import { CHAIN_KINDS, type Penalty, type Strategy } from "../core/step.js";
import type { GridPuzzle } from "../families/index.js";
import { allStepRules, stepRulesOf } from "./family.js";
import { isPattern, type StepRule, traitsOf } from "./rule.js";

type Test = (rule: StepRule) => boolean;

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
  wings: /^(xy|xyz|w)-wing$/,
  chains: /^(xy-chain|whip|braid)$/,
};

const isSingle: Test = (rule) => FAMILIES.singles.test(rule.technique);

function testFor(text: string): Test {
  const [, name, most = Infinity] = /^(.*?)(?:[:[](\d+)\]?)?$/s.exec(
    text.trim().toLowerCase().replace("coloring", "colouring"),
  )!;
  const isShort: Test = (rule) => (rule.length ?? rule.depth ?? 0) <= Number(most);
  const grade = GRADES.findIndex((known) => known === (name === "default" ? "extreme" : name));
  if (grade >= 0) {
    return (rule) => isDefault(rule) && GRADES.indexOf(rule.grade) <= grade && isShort(rule);
  }
  if (Object.hasOwn(FAMILIES, name)) {
    return (rule) => FAMILIES[name].test(rule.technique) && isShort(rule);
  }
  const all = new Set(allStepRules().map((rule) => rule.technique));
  const forms = [name, name.replace(/s$/, "")];
  const technique = forms.find((form) => all.has(form));
  if (technique !== undefined) return (rule) => rule.technique === technique && isShort(rule);
  const kind = CHAIN_KINDS.find((known) => forms.includes(known));
  if (kind !== undefined) return (rule) => rule.chainKind === kind && isShort(rule);
  const names = new Set([...all, ...CHAIN_KINDS, ...Object.keys(FAMILIES), ...GRADES, "default"]);
  throw new UsageError(`"${text}" is not a step; use ${[...names].join(", ")}`);
}

/** @throws UsageError */
export function readPenalty(given: Penalty | string | undefined): Penalty | undefined {
  if (given === undefined) return undefined;
  const parts =
    typeof given === "object" && given !== null
      ? Object.entries(given).flatMap(([name, value]) =>
          value === undefined ? [] : `${name}=${value}`,
        )
      : String(given).split(",");
  const penalty: Record<string, number> = {};
  for (const part of parts) {
    const [, name, value] =
      /^\s*(t|z|3d)\s*=\s*(\d{1,6}(?:\.\d+)?)\s*$/.exec(part.toLowerCase()) ?? [];
    if (name === undefined) {
      throw new UsageError(
        `the penalty "${part}" is not t, z or 3d with a number from 0, as in t=1,z=1,3d=2`,
      );
    }
    if (name in penalty) throw new UsageError(`the penalty for ${name} is given twice`);
    penalty[name] = Number(value);
  }
  return penalty;
}

/** Patterns come before all chains, and trials after them. */
function kindRank({ chainKind, depth }: StepRule): number {
  if (depth !== undefined) return CHAIN_KINDS.length;
  return chainKind === undefined ? -1 : CHAIN_KINDS.indexOf(chainKind);
}

function penalisedLength({ chainKind, length, depth }: StepRule, penalty: Penalty): number {
  if (chainKind === undefined) return depth === undefined ? 0 : Number.MAX_VALUE;
  const { t, z, variables } = traitsOf(chainKind);
  const extras = [t && penalty.t, z && penalty.z, variables === "mixed" && penalty["3d"]];
  return extras.reduce<number>((total, extra) => total + (extra || 0), length!);
}

/** Rules that tie keep the order of the table. */
const RANKS: Readonly<Record<Strategy, (rule: StepRule) => number>> = {
  shortest: () => 0,
  "whips-first": (rule) => Number(rule.technique === "braid" || rule.depth !== undefined),
  easiest: (rule) => GRADES.indexOf(rule.grade),
  types: kindRank,
};

/** @throws UsageError for a name that no family knows. */
export function checkSteps(steps: readonly string[]): void {
  steps.forEach(testFor);
}

/** @throws UsageError */
export function chooseRules(
  kind: GridPuzzle["kind"],
  steps: readonly string[] = ["default"],
  strategy: Strategy = "shortest",
  penalty?: Penalty,
): StepRule[] {
  const tests = steps.map(testFor);
  const isNamed: Test = (rule) => tests.some((test) => test(rule));
  const goesByKind = strategy === "types" || penalty !== undefined;
  const all = stepRulesOf(kind).flatMap(
    (rule) => ((goesByKind || !isNamed(rule)) && rule.kinds) || rule,
  );
  const named = all.filter(isNamed);
  // Singles may be chosen one by one, unless chains or trials, which build on both, are wanted.
  const choosesSingles = named.some(isSingle) && named.every(isPattern);
  const isImplied: Test = (rule) => rule.grade === "gentle" && !(choosesSingles && isSingle(rule));
  const order = (a: StepRule, b: StepRule): number =>
    penalty
      ? penalisedLength(a, penalty) - penalisedLength(b, penalty) || kindRank(a) - kindRank(b)
      : RANKS[strategy](a) - RANKS[strategy](b);
  return all.filter((rule) => isNamed(rule) || isImplied(rule)).sort(order);
}

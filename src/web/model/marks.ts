// What the board and the list of rules show of a setter's searches.
import type { CellCandidates } from "../../setting/candidates.js";
import type { Advice } from "../jobs.js";
import type { ListedRule } from "../part.js";
import type { PageState } from "./state.js";

/** The candidates of a unique puzzle are its solution, which someone who has just opened it may not want. */
export function showsCandidates({ present, analysis, showsSolution }: PageState): boolean {
  if (present.mode !== "set" || showsSolution) return false;
  return present.isBeingSet || analysis?.result?.verdict === "multiple";
}

export function candidatesIn(state: PageState): CellCandidates | undefined {
  return showsCandidates(state) ? state.candidates?.found : undefined;
}

export function adviceIn({ present, advise }: PageState): Advice {
  return (present.mode === "set" && advise?.found) || {};
}

/** The givens that would leave the fewest solutions, and how many that is. */
interface BestGivens {
  readonly givens: { cell: number; digit: number }[];
  readonly count: bigint;
}

export function bestGivens(state: PageState): BestGivens | undefined {
  let best: BestGivens | undefined;
  adviceIn(state).counts?.forEach((counts, cell) =>
    counts.forEach((count, d) => {
      if (count === 0n) return;
      if (!best || count < best.count) best = { givens: [], count };
      if (count === best.count) best.givens.push({ cell, digit: d + 1 });
    }),
  );
  return best;
}

type RuleMark = "broken" | "in conflict" | "spare";

export function markOf({ name, isBroken }: ListedRule, state: PageState): RuleMark | undefined {
  const { conflict, spare } = adviceIn(state);
  if (isBroken) return "broken";
  if (conflict?.rules.includes(name)) return "in conflict";
  return spare?.rules.includes(name) ? "spare" : undefined;
}

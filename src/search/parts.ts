// A shared pass is dealt out in parts, and what they find is added up again.
import { type Branch, halve } from "../core/branch.js";
import { isWalker } from "../engines/index.js";
import { beginPass, type Progress } from "./progress.js";

/** Some of a pass's open branches, or for a counting engine, some of its ranges. */
export type Part = readonly Branch[];

function halveRanges(ranges: Part): [Part, Part] | undefined {
  if (ranges.length > 1) return halve(ranges);
  const [[from = 0, to = 0]] = ranges;
  const middle = Math.floor((from + to) / 2);
  return middle > from ? [[[from, middle]], [[middle, to]]] : undefined;
}

/** Deals some of a pass's work into up to `wanted` parts, halving the larger ones first. */
export function deal({ engine }: Progress, open: Part, wanted: number): Part[] {
  const parts = [open];
  const indivisible: Part[] = [];
  while (parts.length > 0 && parts.length + indivisible.length < wanted) {
    const part = parts.shift()!;
    const halves = isWalker(engine) ? halve(part) : halveRanges(part);
    if (halves) parts.push(...halves);
    else indivisible.push(part);
  }
  return [...parts, ...indivisible];
}

/** A share of `whole` that starts from nothing found. */
export function partOf(whole: Progress, open: Part): Progress {
  const limit = whole.limit === undefined ? undefined : whole.limit - Number(whole.count);
  const { engine, isShuffled, spentMs, logTotal, recount } = whole;
  // A count is known to fit its allowance before it is shared.
  const allowance = isWalker(engine) ? whole.allowance && whole.allowance - whole.nodes : undefined;
  const pass = beginPass({ engine, allowance, isShuffled }, { ...whole, limit });
  return { ...pass, open, spentMs, logTotal, recount, isPart: true };
}

/** Adds what a part found to the whole. The part's open branches are the caller's to keep. */
export function absorb(whole: Progress, part: Progress): Progress {
  return {
    ...whole,
    count: String(BigInt(whole.count) + BigInt(part.count)),
    nodes: whole.nodes + part.nodes,
    // Parts run side by side, so their times overlap.
    spentMs: Math.max(whole.spentMs, part.spentMs),
    solutions: [...whole.solutions, ...part.solutions].slice(0, whole.keep),
    cutShort: whole.cutShort ?? part.cutShort,
    parts: whole.parts ?? part.parts,
    logTotal: whole.logTotal === undefined ? part.logTotal : whole.logTotal,
  };
}

// Which engine finds an answer the second way, for a cross-check, and how many nodes it gets.
import { fits } from "../engines/index.js";
import type { Puzzle } from "../families/index.js";
import { SPECIALISED } from "./attempts.js";
import { bestCost } from "./ceiling.js";
import { type Attempt, MAX_LEARNT_SOLUTIONS, type Pass } from "./pass.js";
import type { Question } from "./question.js";

/** A cross-check walks through up to this many solutions, with so many nodes, and more for each. */
const WALKABLE = 10_000_000;
const CHECKING_NODES = 2 ** 25;
const CHECKING_NODES_EACH = 32;
/** A walk has already failed to find what was learnt, so it gets less. */
const CHECKING_NODES_AFTER_LEARNING = 2 ** 21;
/** Learning is far slower than branch and bound at showing that nothing is cheaper. */
const CHECKING_NODES_FOR_COST = 2 ** 19;

/** The second pass of a cross-check where no other engine can finish. It shares no work with the first. */
function shuffledRerun({ engine }: Pass): Attempt {
  return { engine, isShuffled: true };
}

/** What a cross-check holds a finished pass against. */
export function checking(puzzle: Puzzle, question: Question, first: Pass): Attempt {
  if (first.engine === "dlx") {
    const other = [...SPECIALISED, "bitset" as const].find((engine) => fits(engine, puzzle));
    if (!question.preference?.cheapest) return { engine: other ?? "sweep" };
    if (!fits("learn", puzzle)) return rechecking(puzzle, first);
    return { engine: "learn", allowance: CHECKING_NODES_FOR_COST };
  }
  if (first.kind === "learns") return { engine: "dlx", allowance: CHECKING_NODES_AFTER_LEARNING };
  const count = Math.min(Number(first.count), first.limit ?? Infinity);
  if (first.engine === "masks" && count <= MAX_LEARNT_SOLUTIONS && fits("learn", puzzle))
    return {
      engine: "dlx",
      allowance: CHECKING_NODES_AFTER_LEARNING + CHECKING_NODES_EACH * count,
    };
  if (first.kind !== "counts") return { engine: "dlx" };
  if (count > WALKABLE) return shuffledRerun(first);
  return { engine: "dlx", allowance: CHECKING_NODES + CHECKING_NODES_EACH * count };
}

/** The same, once that has used its allowance. */
export function rechecking(puzzle: Puzzle, first: Pass): Attempt {
  const { engine, taxes, solutions } = first;
  if (engine === "masks") return { engine: "learn", isShuffled: true };
  if (!taxes?.length) return shuffledRerun(first);
  const ceiling = solutions.length > 0 ? bestCost(puzzle, first) : undefined;
  return { engine: "dlx", isShuffled: true, taxes, ceiling };
}

// Holds a second pass against the first.
import { EngineError } from "../core/errors.js";
import { costOf } from "../core/problem.js";
import type { Puzzle } from "../families/index.js";
import { type Finding, findingOf, type Pass } from "./pass.js";

/**
 * The first pass's finding, once a second one has borne it out.
 * @throws EngineError if they disagree.
 */
export function crossChecked(puzzle: Puzzle, first: Pass, second: Pass): Finding {
  const [a, b] = [findingOf(first), findingOf(second)];
  const disagree = (what: string): never => {
    const other = second.isShuffled ? `${second.engine} on a shuffled copy` : second.engine;
    throw new EngineError(`the engines ${first.engine} and ${other} disagree: ${what}`);
  };
  const solutions = [...a.solutions, ...b.solutions];
  if (!solutions.every((solution) => puzzle.accepts(solution))) {
    disagree("a solution breaks the rules");
  }
  if (b.cutShort === undefined ? a.count !== b.count : b.count > a.count) {
    disagree(`they count ${a.count} and ${b.count}`);
  }
  if (b.cutShort !== undefined) return { ...a, cutShort: `not cross-checked: ${b.cutShort}` };
  if (a.exact && a.count === 1n && new Set(solutions.map(String)).size > 1) {
    disagree("each finds another unique solution");
  }
  return { ...a, nodes: a.nodes + b.nodes };
}

/**
 * What a search for the cheapest solution has found. How many it met on the way says nothing.
 * @throws EngineError if `last` was a cross-check of `checked`, and the two disagree.
 */
export function cheapestFinding(puzzle: Puzzle, last: Pass, checked?: Pass): Finding {
  const { solutions, ...finding } = findingOf(checked ?? last);
  const exact = finding.exact && solutions.length === 0;
  const own = { ...finding, solutions, count: BigInt(solutions.length), exact };
  if (!checked) return own;
  const { cutShort } = findingOf(last);
  if (cutShort !== undefined) return { ...own, cutShort: `not cross-checked: ${cutShort}` };
  const [first, second] = [checked, last].map(({ solutions: [best] }) => {
    if (!best) return "no solution";
    return puzzle.accepts(best) ? `the cost ${costOf(puzzle.encode().problem, best)}` : undefined;
  });
  if (first !== undefined && first === second) return { ...own, nodes: own.nodes + last.nodes };
  const cause =
    first && second ? `they find ${first} and ${second}` : "a solution breaks the rules";
  throw new EngineError(`the engines ${checked.engine} and ${last.engine} disagree: ${cause}`);
}

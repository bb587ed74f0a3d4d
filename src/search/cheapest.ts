import { EngineError } from "../core/errors.js";
import { costOf } from "../core/problem.js";
import type { Puzzle } from "../families/index.js";
import { type Finding, findingOf, type Progress } from "./progress.js";

/**
 * What a search for the cheapest solution has found. How many it met on the way says nothing.
 * @throws EngineError if it was a cross-check, and the two passes disagree.
 */
export function cheapestFinding(puzzle: Puzzle, ended: Progress): Finding {
  const { checked } = ended;
  const { solutions, ...finding } = findingOf(checked ?? ended);
  const exact = finding.exact && solutions.length === 0;
  const own = { ...finding, solutions, count: BigInt(solutions.length), exact };
  if (!checked) return own;
  if (ended.cutShort !== undefined)
    return { ...own, cutShort: `not cross-checked: ${ended.cutShort}` };
  const [first, second] = [checked, ended].map(({ solutions: [best] }) => {
    if (!best) return "no solution";
    return puzzle.accepts(best) ? `the cost ${costOf(puzzle.encode().problem, best)}` : undefined;
  });
  if (first !== undefined && first === second) return { ...own, nodes: own.nodes + ended.nodes };
  const cause =
    first && second ? `they find ${first} and ${second}` : "a solution breaks the rules";
  throw new EngineError(`the engines ${checked.engine} and ${ended.engine} disagree: ${cause}`);
}

import { EngineError } from "../core/errors.js";
import type { Puzzle } from "../families/index.js";
import { type Finding, findingOf, type Progress } from "./progress.js";

/**
 * The first pass's finding, once a second one has borne it out.
 * @throws EngineError if they disagree.
 */
export function crossChecked(puzzle: Puzzle, first: Progress, second: Progress): Finding {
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

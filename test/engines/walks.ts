// Ways to drive a search to its end. `open` makes one of a puzzle, or of its encoding.
import { halve, WHOLE_SEARCH } from "../../src/core/branch.js";

export function sorted(solutions) {
  return solutions.map(String).sort();
}

export function countOf(open, puzzle, limit = Infinity, nodes = Infinity) {
  const search = open(puzzle);
  search.load(WHOLE_SEARCH);
  const outcome = search.advance(nodes, limit);
  search.close();
  return outcome;
}

/** Each solution with the node at which it was found, asking for `pace` nodes at a time. */
export function trace(open, puzzle, pace = Infinity, limit = Infinity, between = () => {}) {
  const search = open(puzzle);
  search.load(WHOLE_SEARCH);
  const finds: { node: number; solution: number[] }[] = [];
  let nodes = 0;
  for (let done = false; !done && finds.length < limit; between()) {
    const outcome = search.advance(pace, 1);
    nodes += outcome.nodes;
    done = outcome.done;
    if (outcome.found) finds.push({ node: nodes, solution: search.solution() });
  }
  search.close();
  return { finds, nodes };
}

export function solutionsOf(open, puzzle, limit = Infinity) {
  return trace(open, puzzle, Infinity, limit).finds.map((find) => find.solution);
}

/** Suspends every `pace` nodes, halves what is left, and goes on in another instance. */
export function solutionsInPieces(open, puzzle, pace) {
  const searches = [open(puzzle), open(puzzle)];
  const solutions: number[][] = [];
  const work = [WHOLE_SEARCH];
  for (let turn = 0; work.length > 0; turn++) {
    const search = searches[turn % 2];
    search.load(work.pop());
    if (search.advance(pace, 1).found) solutions.push(search.solution());
    const left = search.remaining();
    if (left.length > 0) work.push(...((turn % 3 ? halve(left) : undefined) ?? [left]));
  }
  for (const search of searches) search.close();
  return solutions;
}

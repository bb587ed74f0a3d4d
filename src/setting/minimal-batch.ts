// Which of many classic Sudoku are minimal. A given is spare if its puzzle is still unique without
// it, and so many near-copies suit the lanes.
import { range } from "../core/range.js";
import {
  CELLS,
  FINISHED,
  HAS_MORE,
  type LaneAnswers,
  type LaneBatch,
  searchBatch,
} from "../engines/lanes/batch.js";
import { nearCopies } from "../engines/single.js";

type Keep = 0 | 1 | 2;

/** Puzzles that are taken together: enough to fill the lanes, and few enough to end near a deadline. */
const GROUP_SIZE = 256;
/** Spare givens must still be named, puzzle by puzzle. If a group has more such puzzles, all later ones are left to that. */
const MOST_LEFT = GROUP_SIZE / 4;
const GOAL = { limit: 2, keep: 0, shared: true, maxNodes: Infinity } as const;

/** Room for the copies of a group. */
let copies: Uint8Array | undefined;

function gridIn(cells: Uint8Array, index: number): Uint8Array {
  return cells.subarray(index * CELLS, (index + 1) * CELLS);
}

/** Those of these unique puzzles that have a spare given. */
function withSpareGivens(
  unique: readonly number[],
  givens: Uint8Array,
  solutions: Uint8Array,
  keep: Keep,
): number[] {
  copies ??= new Uint8Array(GROUP_SIZE * CELLS * CELLS);
  const owners: number[] = [];
  for (const puzzle of unique) {
    const own = nearCopies(gridIn(givens, puzzle), gridIn(solutions, keep * puzzle));
    copies.set(own, owners.length * CELLS);
    for (let at = 0; at < own.length; at += CELLS) owners.push(puzzle);
  }
  const { counts } = searchBatch(
    { givens: copies.subarray(0, owners.length * CELLS) },
    GOAL,
    Infinity,
  );
  return [...new Set(owners.filter((_, copy) => counts[copy] === 1))];
}

/** The columns that `search` gives, in which a unique puzzle is FINISHED only if it is minimal, and otherwise HAS_MORE. */
export function siftMinimal(
  givens: Uint8Array,
  deadline: number,
  keep: Keep,
  search: (grids: LaneBatch, deadline: number, keep: Keep) => LaneAnswers,
): LaneAnswers {
  const total = givens.length / CELLS;
  const [status, counts] = [new Uint8Array(total), new Float64Array(total)];
  const solutions = new Uint8Array(keep * givens.length);
  // The trades need a solution, even if the caller does not.
  const kept = keep || 1;
  let [begun, nodes, pays] = [0, 0, true];
  do {
    const group = givens.subarray(begun * CELLS, (begun + GROUP_SIZE) * CELLS);
    const found = search({ givens: group }, deadline, kept);
    // The next search takes the place of these.
    status.set(found.status, begun);
    counts.set(found.counts, begun);
    if (keep > 0) solutions.set(found.solutions, keep * begun * CELLS);
    const unique = range(found.begun).filter(
      (i) => found.status[i] === FINISHED && found.counts[i] === 1,
    );
    const left: number[] = pays ? withSpareGivens(unique, group, found.solutions, kept) : unique;
    for (const puzzle of left) status[begun + puzzle] = HAS_MORE;
    pays &&= left.length <= MOST_LEFT;
    begun += found.begun;
    nodes += found.nodes;
  } while (begun < total && performance.now() < deadline);
  return { begun, status, counts, solutions, nodes, nodesOf: () => 0 };
}

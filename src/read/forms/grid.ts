// A grid on several lines: plain, spaced, framed, or a spreadsheet's. Puzzles on one line may
// stand between the grids.
import { LF } from "../bytes.js";
import { MAX_STACK_BYTES, overLimit } from "../limits.js";
import { UNREAD_BLOCK } from "../puzzle/cells.js";
import { BLANK, entryAt, HEADER, invalid, type Reading, SKIPPED } from "../record.js";
import type { Form, Layout, Text } from "../types.js";
import { gridMarks } from "./grid-marks.js";
import type { Role } from "./grid-rows.js";
import { type Block, blockReader } from "./grid-stacks.js";
import { LineReader } from "./lines.js";

/** Room for several grids of any size. */
const TAIL_BYTES = 16_384;
/** A grid with more lines than these between it and a map is not the map's. */
const NEAR_LINES = 6;
const HELD_BLOCKS = 256;
const FILLERS: Partial<Record<Role, Reading>> = {
  blank: BLANK,
  empty: BLANK,
  header: HEADER,
  frame: SKIPPED,
};

/** The index of the next stack in a direction, if it is near. */
function neighbour(blocks: readonly Block[], from: number, step: 1 | -1): number | undefined {
  for (let at = from + step; blocks[at] && Math.abs(at - from) <= NEAR_LINES; at += step)
    if (blocks[at].grids.length > 0) return at;
  return undefined;
}

function isSolution({ grids: [{ record }] }: Block): boolean {
  return record.type === "puzzle" && !record.puzzle.fields().puzzle!.includes(".");
}

/** A map may belong to the grid before it or after, so it makes one invalid record with both. */
function withMapsJoined(blocks: readonly Block[]): Block[] {
  const joined: Block[] = [];
  const before = (from: number): number => {
    const found = neighbour(joined, from, -1);
    return found === undefined || joined[found].isMap ? from : found;
  };
  for (let at = 0; at < blocks.length; at++) {
    if (!blocks[at].isMap) {
      joined.push(blocks[at]);
      continue;
    }
    let first = before(joined.length);
    if (joined[first] && isSolution(joined[first])) first = before(first);
    const { line, start } = joined.splice(first)[0] ?? blocks[at];
    const next = neighbour(blocks, at, 1) ?? at;
    if (!blocks[next].isMap && !blocks[neighbour(blocks, next, 1) ?? next].isMap) at = next;
    const span = { line, start, end: blocks[at].end };
    joined.push({ ...span, isMap: true, grids: [{ ...span, record: invalid(UNREAD_BLOCK) }] });
  }
  return joined;
}

/** Later lines cannot join a block to an earlier one if two stacks follow it, or many lines. */
function lastBreak(blocks: readonly Block[]): number {
  const least = Math.max(0, blocks.length - 4 * NEAR_LINES);
  const stacks = blocks.slice(least).flatMap(({ grids }, i) => (grids.length > 0 ? least + i : []));
  return stacks.at(-3) ?? least;
}

/** At a pause, a grid is final once something follows its last row. */
function endOfGrids({ bytes, line }: Text, layout: Layout<"grid">, isPaused: boolean): number {
  const blocksFrom = (start: number): Block[] =>
    withMapsJoined(blockReader({ bytes: bytes.subarray(start), line }, layout)(Infinity));
  // Reading the tail may begin inside a grid, so a break there counts only well after its start.
  const tail = isPaused ? 0 : bytes.indexOf(LF, bytes.length - TAIL_BYTES) + 1;
  if (tail > TAIL_BYTES) {
    const blocks = blocksFrom(tail);
    if (blocks.length === 1) return 0;
    if (lastBreak(blocks) > 3) return tail + blocks[lastBreak(blocks)].start;
  }
  const blocks = blocksFrom(0);
  if (!isPaused) return blocks[lastBreak(blocks)]?.start ?? 0;
  const last = blocks.findLast(({ grids, lone }) => grids.length > 0 || lone!.role === "other");
  return !last || last.lone || last.isClosed ? bytes.length : last.start;
}

export const grid: Form<"grid"> = {
  recognize: gridMarks,

  reader(layout) {
    const others = new LineReader(layout);
    return function* (text) {
      const readMore = blockReader(text, layout);
      for (let held: Block[] = [], hasEnded = false; !hasEnded;) {
        const more = readMore(HELD_BLOCKS);
        const joined = withMapsJoined((held = held.concat(more)));
        hasEnded = more.length === 0;
        const end = hasEnded ? joined.length : lastBreak(joined);
        for (const block of joined.slice(0, end)) {
          const { grids, lone, line } = block;
          for (let i = 0; i < grids.length; i++) yield entryAt(grids[i], grids[i].record);
          if (lone) yield entryAt(block, FILLERS[lone.role] ?? others.read(lone.text, line));
        }
        held = held.filter(({ start }) => start >= joined[end]?.start);
      }
    };
  },

  endOfRecords: endOfGrids,
  limit: {
    bytes: MAX_STACK_BYTES,
    cause: `grids with nothing between them are ${overLimit(MAX_STACK_BYTES)}; put a blank line after each`,
  },
};

// SadMan's .sdk with sections. Only [Puzzle] is a puzzle: the others hold a player's work on it.
import { linesOf } from "../bytes.js";
import { HAS_PLAYED } from "../notations/notation.js";
import { CLASSIC } from "../puzzle/cells.js";
import { entryAt, HEADER, isRecord, shifted, withWarning } from "../record.js";
import type { Form, Line, Text } from "../types.js";
import { grid } from "./grid.js";

const PUZZLE = /^\s*\[Puzzle\]\s*$/i;
const PLAYED = /^\s*\[(State|PencilMarks|Colou?rs|Solution)\]\s*$/i;
const ROW = /^[\d. ]{1,20}$/;

/** The lines of each game: from its [Puzzle] to the end of its last section, of nine rows or more. */
function gamesOf(text: Text): Line[][] {
  const games: Line[][] = [];
  let rowsLeft = Infinity;
  for (const line of linesOf(text)) {
    if (PLAYED.test(line.text)) rowsLeft = 10;
    if (line.text.trim() !== "") rowsLeft--;
    if (games.length === 0 || (rowsLeft < 0 && !ROW.test(line.text)) || PUZZLE.test(line.text)) {
      games.push([]);
      rowsLeft = Infinity;
    }
    games.at(-1)!.push(line);
  }
  return games;
}

const digitsIn = (lines: readonly Line[]): string =>
  lines.map(({ text }) => text.replace(/[^1-9]/g, "")).join("");

export const sadman: Form<"sadman"> = {
  recognize({ lines, options }) {
    const has = (mark: RegExp): boolean => lines.slice(0, 100).some(({ text }) => mark.test(text));
    return (options.from ?? "grid") === "grid" && has(PUZZLE) && has(PLAYED) ? {} : undefined;
  },

  mayBegin: ({ lines }) => lines.length < 40 && lines.some(({ text }) => PUZZLE.test(text)),

  reader(layout) {
    const readGrid = grid.reader({ ...layout, form: "grid", shape: CLASSIC, style: {} });
    return function* (text) {
      for (const game of gamesOf(text)) {
        const [{ start, line }, { end }] = [game[0], game.at(-1)!];
        const played = game.filter(({ text: mark }) => PLAYED.test(mark));
        const bytes = text.bytes.subarray(start, played[0]?.start ?? end);
        const entries = Array.from(shifted(readGrid({ bytes, line }), start));
        if (played.length === 0) {
          yield* entries;
          continue;
        }
        const last = entries.findLastIndex(isRecord);
        const record = entries[last] ?? { type: "skipped", line, start };
        const state = game.findIndex(({ text: mark }) => /^\s*\[State/i.test(mark));
        const givens = game.filter((row) => row.start >= record.start && row.end <= record.end);
        const hasPlayed =
          state >= 0 && digitsIn(game.slice(state, state + 10)).length > digitsIn(givens).length;
        // Without its [Puzzle], a copy of the game would be read as several grids.
        for (const entry of entries.slice(0, Math.max(0, last)))
          yield entry.start === start && PUZZLE.test(game[0].text) ? entryAt(entry, HEADER) : entry;
        // The record takes in the sections after it, so that a shard is never cut among them.
        yield withWarning({ ...record, end }, hasPlayed && HAS_PLAYED);
      }
    };
  },

  endOfRecords: (text) => gamesOf(text).at(-1)?.[0].start ?? 0,
};

import { PuzzleError } from "../../core/errors.js";
import type { ReadOptions } from "../types.js";

const PARAMETER = /[?&](?:amp;)?(?:s|bd)=([\w.*-]{16,})/;
const OTHER_STR8TS = /[?&](?:amp;)?type=([BX]{1,2})\b/i;
const OTHER_SUDOKU = /sudoku-?x\b|jigsaw|killer|windoku|colou?rsudoku/i;

/** The text of the puzzle that a link carries, if it is such a link. */
export function linkedPuzzle(link: string): string | undefined {
  return link.includes("=") ? PARAMETER.exec(link)?.[1] : undefined;
}

/** @throws PuzzleError if the link is to a puzzle with rules that its digits do not carry. */
export function checkLinkedRules(link: string, { variant }: ReadOptions): void {
  const type = OTHER_STR8TS.exec(link)?.[1].toUpperCase();
  if (type) {
    const rules = type === "B" ? "boxes" : type === "X" ? "diagonals" : "boxes and diagonals";
    throw new PuzzleError(`type=${type} adds ${rules} to Str8ts, and that is not supported`);
  }
  const page = variant === undefined && OTHER_SUDOKU.exec(link.slice(0, link.indexOf("?")))?.[0];
  if (page) {
    throw new PuzzleError(
      `the link is to a "${page}" page, which has more rules; give them by --variant or as JSON`,
    );
  }
}

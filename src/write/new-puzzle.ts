import type { Result } from "../families/result.js";
import { visible } from "./escape.js";
import { puzzleColumn, textLine } from "./text.js";

/**
 * The text of a command that makes puzzles: the puzzle and then its note, which any command reads.
 * A record that gave no puzzle is its five columns as a comment, which no command takes for one.
 */
export function newPuzzleText(result: Result, namesFile: boolean): string {
  const { puzzle, verdict, note } = result;
  if (puzzle === undefined || verdict === "invalid") {
    return `# ${textLine({ ...result, puzzle: result.from ?? puzzle }, undefined, namesFile)}`;
  }
  const written = puzzleColumn(result)!;
  return note ? `${written}\t${visible(note)}\n` : `${written}\n`;
}

// Our own text results: answer, line, puzzle, note and reason, with "-" for an empty column.
import { readField } from "../cells/read.js";
import { readJson, readLostResult } from "../json/value.js";
import { withNote } from "../record.js";
import type { InputRecord, ReadOptions } from "../types.js";

/** Undefined if the line is not a result. Each is judged alone, since kinds may be mixed. */
export function readResult(line: string, options: ReadOptions): InputRecord | undefined {
  const columns = line.trimEnd().split("\t");
  if (columns.length !== 5 || !/(^|:)\d+$/.test(columns[1])) return undefined;
  const [answer, , puzzle, note, reason] = columns;
  // No answer has blanks, so this is someone's puzzle with four notes.
  const hasZeros = /^\d{81}$/.test(answer) && answer.includes("0") && puzzle[0] !== "{";
  if (hasZeros || (/^[\w.#]{16,}$/.test(answer) && answer.includes("."))) return undefined;
  const read = (): InputRecord => {
    if (answer === "invalid") return readLostResult(puzzle === "-" ? undefined : puzzle, reason);
    if (puzzle === "-") return readLostResult(undefined, undefined);
    return puzzle[0] === "{"
      ? readJson(puzzle, options)
      : readField(puzzle, undefined, { options });
  };
  return withNote(read(), note === "-" ? "" : note);
}

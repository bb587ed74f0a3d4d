// Our own text results: answer, line, puzzle, note and reason, with "-" for an empty column.
import { linesOf } from "../bytes.js";
import { readField } from "../notations/index.js";
import { CLASSIC } from "../puzzle/cells.js";
import { readJson, readLostResult } from "../puzzle/object.js";
import { SYMBOLS } from "../puzzle/shape.js";
import { entryAt, SKIPPED, withGrade, withNote } from "../record.js";
import type { Context, Form, InputRecord } from "../types.js";
import { LineReader } from "./lines.js";

const CELLS = RegExp(`^[\\w${SYMBOLS}]{16,}$`);
const INDENTED = RegExp(`^ {2}(?! *[\\w${SYMBOLS}]{16})`);

/** Undefined if the line is not a result. Each is judged alone, since kinds may be mixed. */
function readResult(line: string, context: Context): InputRecord | undefined {
  const columns = line.trimEnd().split("\t");
  if (columns.length !== 5 || !/(^|:)\d+$/.test(columns[1])) return undefined;
  const [answer, , puzzle, note, reason] = columns;
  // No answer has blanks, so this is someone's puzzle with four notes.
  const hasZeros = /^\d{81}$/.test(answer) && answer.includes("0") && puzzle[0] !== "{";
  if (hasZeros || (CELLS.test(answer) && answer.includes("."))) return undefined;
  const read = (): InputRecord => {
    if (answer === "invalid") return readLostResult(puzzle === "-" ? undefined : puzzle, reason);
    if (puzzle === "-") return readLostResult(undefined);
    return puzzle[0] === "{" ? readJson(puzzle, context) : readField(puzzle, undefined, context);
  };
  // One measure stands alone, and several are named.
  const grade = /\bgrade=(\w+)/.exec(answer)?.[1] ?? answer;
  return withGrade(withNote(read(), note === "-" ? "" : note), grade);
}

/** What is printed below a result: a step, a sentence, or a line of a table or of pencil marks. */
export function isDetail(line: string): boolean {
  return (
    INDENTED.test(line) &&
    / ==> |\br\d+c\d+\b.*\.\s*$|^ {2}([┌│├└]|(possible|forced|unknown): )|^ +\w+ by \w+|^ +[cnr]\S+ {2}|^ {2}[a-z ]+ \S+ .* {2}/.test(
      line.slice(0, 2000),
    )
  );
}

export const results: Form<"results"> = {
  recognize({ lines, options, readText }) {
    if (options.from !== undefined && options.from !== "lines") return undefined;
    const first = lines.filter(({ text }) => !/^#\s/.test(text) && !isDetail(text)).slice(0, 100);
    const own = first.filter(({ text }) => {
      // Our puzzles have "." for blanks and no link, and no solution after them.
      const isOthers = /\t(\d*0\d*|\w+:\/\/\S*)\t[^\t]*\t[^\t]*$|\t([1-9]{81})(\t[^\t]*)?$/.test(
        text.slice(-400),
      );
      const isLost = /^invalid\t|^[^\t]+\t[^\t]+\t-\t/.test(text);
      const record = isOthers && !isLost ? undefined : readResult(text, { options, readText });
      return record && (isLost || record.type === "puzzle");
    });
    return own.length > 0 && 2 * own.length >= first.length ? {} : undefined;
  },

  reader(layout) {
    const others = new LineReader({ ...layout, shape: CLASSIC });
    return function* (text) {
      for (const line of linesOf(text)) {
        const own = isDetail(line.text) ? SKIPPED : readResult(line.text, layout);
        yield entryAt(line, own ?? others.read(line.text, line.line));
      }
    };
  },
};

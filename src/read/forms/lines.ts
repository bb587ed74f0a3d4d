// A puzzle on each line. Any text that bears no other form's marks is this.
import { linesOf } from "../bytes.js";
import { findNotation } from "../notations/index.js";
import { JSON_START } from "../puzzle/object.js";
import { expectsPlain } from "../puzzle/plain.js";
import { expectedOf } from "../puzzle/read.js";
import { entryAt } from "../record.js";
import type { CellContext, Common, Form, Line } from "../types.js";
import { commonest, isMost } from "../votes.js";
import { LineReader } from "./line-reader.js";
import { type CellRun, isFullRun, runsIn } from "./runs.js";

/** What the bulk path needs to know, if most of these lines are its kind. */
export function plainLayout(lines: readonly Line[], context: CellContext): Common["plain"] {
  if (!expectsPlain(context)) return undefined;
  const separators = lines.map(({ text }) => /^[\d.]{81}([ \t;,:])[1-9]{81}$/.exec(text)?.[1]);
  if (isMost(separators, Boolean)) return { labelSeparator: commonest(separators.filter(Boolean)) };
  return isMost(lines, ({ text }) => /^[\d.]{81}([ \t;,:].{0,39})?$/.test(text)) ? {} : undefined;
}

export const lines: Form<"lines"> = {
  recognize({ lines: all, options }) {
    const [records, runs]: [Line[], CellRun[][]] = [[], []];
    for (const line of all) {
      if (/^#\s(?!(\S\s){8})/.test(line.text)) continue;
      // These are judged alone.
      const own =
        JSON_START.test(line.text) || findNotation(line.text)
          ? undefined
          : runsIn(line.text, { options });
      if (own?.length === 0) continue;
      if (own) runs.push(own);
      if (records.push(line) === 100) break;
    }
    const expected = expectedOf(
      runs.map(([{ cells }]) => cells),
      options,
    );
    const context = { ...expected, options };
    const open = runs.filter(([puzzle]) => !isFullRun(puzzle, context));
    const isLabelled = isMost(open, (own) => own.some((run) => isFullRun(run, context)));
    const headerLine = (records[0]?.line ?? 1) - 1;
    return { ...expected, isLabelled, headerLine, plain: plainLayout(records, context) };
  },

  reader(layout) {
    const reader = new LineReader(layout);
    return function* (text) {
      for (const line of linesOf(text)) yield entryAt(line, reader.read(line.text, line.line));
    };
  },
};

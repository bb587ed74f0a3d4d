// A puzzle on each line.
import { findNotation } from "../notations/index.js";
import { type Cells, cellsOfField, mayBeCells } from "../puzzle/cells.js";
import { expectsPlain } from "../puzzle/plain.js";
import { entryAt } from "../record.js";
import { linesOf } from "../text.js";
import type { CellContext, Form, Layout, Line } from "../types.js";
import { commonest, isMost, likelyShapes } from "../votes.js";
import { LineReader } from "./line-reader.js";
import { RunFinder } from "./runs.js";

/** What the bulk path needs to know, if most of these lines are its kind. */
export function plainLayout(lines: readonly Line[], context: CellContext): Layout["plain"] {
  if (!expectsPlain(context)) return undefined;
  const labelled = lines.flatMap(
    ({ text }) => /^[\d.]{81}([ \t;,:])[1-9]{81}$/.exec(text)?.[1] ?? [],
  );
  if (isMost(labelled, lines)) return { labelSeparator: commonest(labelled)[0] };
  const noted = lines.filter(({ text }) => /^[\d.]{81}([ \t;,:].{0,39})?$/.test(text));
  return isMost(noted, lines) ? {} : undefined;
}

/** The longest word, or else the longest stretch, which may be a puzzle that is spread out. */
export function likeliestCells(line: string): Cells {
  const longest = (texts: readonly string[]): string =>
    texts.reduce((a, b) => (b.length > a.length ? b : a), "");
  const word = longest((line.match(/[^\s;,:"'`|/()[\]<>=&]{15,}/g) ?? []).filter(mayBeCells));
  if (word.length > line.length / 4) return cellsOfField(word);
  const stretch = longest(line.split(/[\t;:]/)).trim();
  return /^[^a-z]{31,}$|^(\S\S?[ ,]){15}/.test(stretch) ? cellsOfField(stretch) : word;
}

export const lines: Form = {
  guess({ lines: all, options }) {
    if (options.from === "grid") return [];
    const [records, grids]: [Line[], Cells[]] = [[], []];
    for (const line of all) {
      if (/^#\s/.test(line.text)) continue;
      const cells = findNotation(line.text) ? undefined : likeliestCells(line.text);
      if (cells !== undefined && !mayBeCells(cells)) continue;
      grids.push(cells ?? "");
      if (records.push(line) === 100) break;
    }
    return likelyShapes(grids, options).map(({ shape, hasMixedSizes }) => {
      const finder = new RunFinder(shape, options);
      const runs = records.slice(0, 10).map(({ text }) => finder.runsIn(text));
      const open = runs.filter((own) => own.some((run) => !finder.isFull(run)));
      const labelled = open.filter((own) => own.some((run) => finder.isFull(run)));
      const [headerLine, plain] = [
        (records[0]?.line ?? 1) - 1,
        plainLayout(records, { shape, options }),
      ];
      return { shape, hasMixedSizes, isLabelled: isMost(labelled, open), headerLine, plain };
    });
  },

  reader(layout) {
    const reader = new LineReader(layout);
    return function* (text) {
      for (const line of linesOf(text)) yield entryAt(line, reader.read(line.text, line.line));
    };
  },
};

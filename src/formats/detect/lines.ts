// Layouts with a record on each line.
import { CLASSIC, type Shape } from "../cells/shape.js";
import type { LinesLayout } from "../layout.js";
import { BARE_WORDS } from "../text/fields.js";
import { linesReader } from "../text/read.js";
import { readResult } from "../text/results.js";
import type { Layout, ReadOptions } from "../types.js";
import {
  commonest,
  isMost,
  mayBeCells,
  type Sample,
  SAMPLE_RECORDS,
  type Trial,
  tryLayout,
  tryShapes,
} from "./sample.js";

/** The longest word, or else the longest stretch, which may be a puzzle that is spread out. */
function likeliestText(line: string): string | undefined {
  const longest = (texts: string[]): string =>
    texts.reduce((a, b) => (b.length > a.length ? b : a), "");
  const word = longest((line.match(BARE_WORDS) ?? []).filter(mayBeCells));
  const stretch = longest(line.split(/[\t;:]/)).trim();
  const isSpread =
    stretch.length > 4 * word.length && /^[^a-z]{31,}$|^(\S\S?[ ,]){15}/.test(stretch);
  return isSpread ? stretch : word || undefined;
}

export function isClassic(
  shape: Shape | undefined,
  { variant, box, symbols }: ReadOptions,
): boolean {
  const hasRules = (variant ?? box ?? symbols) !== undefined;
  return shape?.kind === "sudoku" && shape.size === 9 && !shape.isSamurai && !hasRules;
}

/** The bulk path gives no warning, so it is kept from an input that has any among its first. */
export function plainLayout(sample: Sample, { layout, records, puzzles }: Trial): Layout["plain"] {
  if (!isClassic(layout.shape, layout.options)) return undefined;
  if (puzzles.some(({ warnings }) => warnings)) return undefined;
  const starts = new Set(records.map(({ start }) => start));
  const texts = sample.lines.filter(({ start }) => starts.has(start)).map(({ text }) => text);
  const labelled = texts.flatMap((text) => /^[\d.]{81}([ \t;,:])[1-9]{81}$/.exec(text)?.[1] ?? []);
  if (isMost(labelled, texts)) return { labelSeparator: commonest(labelled)[0].value };
  const isPlain = (text: string): boolean => /^[\d.]{81}([ \t;,:].{0,39})?$/.test(text);
  return isMost(texts.filter(isPlain), texts) ? {} : undefined;
}

export function tryLines(sample: Sample): Trial<LinesLayout> {
  const { bytes, lines, options } = sample;
  const texts: string[] = [];
  for (const { text } of lines) {
    const likeliest = /^#\s/.test(text) ? undefined : likeliestText(text);
    if (likeliest !== undefined && texts.push(likeliest) === SAMPLE_RECORDS) break;
  }
  const trial = tryShapes(texts, options, (shape, hasMixedSizes) =>
    tryLayout<LinesLayout>({ form: "lines", options, shape, hasMixedSizes }, linesReader, bytes),
  );
  const open = trial.puzzles.filter(
    ({ puzzle }) => puzzle.kind !== "cover" && puzzle.givens.includes(0),
  );
  const isLabelled = isMost(
    open.filter(({ label }) => label),
    open,
  );
  return { ...trial, layout: { ...trial.layout, isLabelled, plain: plainLayout(sample, trial) } };
}

export function tryResults({ bytes, lines, options }: Sample): Trial<LinesLayout> | undefined {
  const first = lines.filter(({ text }) => !/^#\s/.test(text)).slice(0, SAMPLE_RECORDS);
  const results = first.filter(({ text }) => {
    const isSound = readResult(text, options)?.type === "puzzle";
    // Our puzzles have "." for blanks, and no solution after them.
    const isOthers = /\t\d*0\d*\t[^\t]*\t[^\t]*$|\t([1-9]{81})(\t[^\t]*)?$/.test(text.slice(-400));
    return (isSound && !isOthers) || (text.startsWith("invalid\t") && readResult(text, options));
  });
  if (results.length === 0 || 2 * results.length < first.length) return undefined;
  return tryLayout<LinesLayout>({ form: "results", options, shape: CLASSIC }, linesReader, bytes);
}

// A puzzle on each line. Beside it may stand its solution, and on either side any notes.
import { readJson, JSON_START } from "../puzzle/object.js";
import { findNotation, type Noted, readField } from "../notations/index.js";
import { type Cells, cellsOfField, mayBeCells } from "../puzzle/cells.js";
import { isFull } from "../puzzle/shape.js";
import { SCIENTIFIC, TURNED_INTO_NUMBER } from "../puzzle/read.js";
import { isRegionMap, UNNAMED_REGIONS } from "../puzzle/sudoku.js";
import {
  BLANK,
  COMMENTED_OUT,
  entryAt,
  invalid,
  type Reading,
  SKIPPED,
  withNote,
  withWarning,
} from "../record.js";
import { linesOf } from "../text.js";
import type { Context, Form, Guess, InputRecord, Layout, Sample, Shape } from "../types.js";
import { commonest, isMost, likelyShapes } from "../votes.js";
import { type Run, RunFinder } from "./runs.js";
import { CLASSIC } from "../puzzle/shape.js";

const JSON_MEMBER = /["']\s*:/;
const NUMBERED = /^#\d{1,15}[\s;,:]/;
const SEPARATORS = " \t;,:";
const WRAPPERS = "\"'`|()[]<>";
/** Links that stand for a puzzle wherever they are, though we cannot read it. */
const HOLDS_PUZZLE = /[=#][^&]{16}|\d{24}|sudokupad|crackingthecryptic/;
/** Alone on a line, so does one with a query. Among puzzles, so does one that ends in an ID. */
const ENDS_IN_ID = /\w\/[^/.]*[\dA-Z][^/.]*\/?$/;

export function trimNote(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && SEPARATORS.includes(text[start])) start++;
  while (end > start && SEPARATORS.includes(text[end - 1])) end--;
  return text.slice(start, end);
}

/** The line without these parts, and without the quotes or brackets around them. */
function noteAround(line: string, parts: readonly (Run | Noted | undefined)[]): string {
  const pieces: string[] = [];
  let from = 0;
  for (const { start, text } of parts.filter((part) => !!part).sort((a, b) => a.start - b.start)) {
    const end = start + text.length;
    const wrap = Number(WRAPPERS.includes(line[start - 1]) && WRAPPERS.includes(line[end]));
    // A spreadsheet's guard, `'` or `="…"`, is no note either.
    pieces.push(trimNote(line.slice(from, start - wrap).replace(/(?<![^\s;,:])['=]$/, "")));
    from = end + wrap;
  }
  return [...pieces, trimNote(line.slice(from))].filter((piece) => piece !== "").join(" ");
}

export class LineReader {
  readonly finder: RunFinder;
  private readonly shape: Shape;

  constructor(private readonly layout: Layout & Context) {
    this.shape = layout.shape ?? CLASSIC;
    this.finder = new RunFinder(this.shape, layout.options);
  }

  read(text: string, number: number): Reading {
    const line = text.trim();
    if (line === "") return BLANK;
    // Too short for any part of a puzzle but a row, which has no word.
    if (line.length < 15 && /^[a-z]{3}/i.test(line)) return SKIPPED;
    if (this.isComment(line)) return this.readComment(line);
    if (JSON_START.test(line)) return this.readJsonLine(line);
    const noted = findNotation(line);
    const record = noted && this.readNoted(line, noted, number);
    if (record) return record;
    // A link that is no puzzle is part of the note, whatever runs it holds.
    const runs = this.finder.runsIn(
      noted ? line.replace(noted.text, " ".repeat(noted.text.length)) : line,
    );
    if (runs.length > 0) return this.readRuns(line, runs);
    if (text.length === 81 && /^[1-9 ]+$/.test(text))
      return invalid('spaces cannot be blanks; use "."', text);
    return this.readRemains(line);
  }

  /** `#` is also a black cell of a Str8ts. */
  isComment(line: string): boolean {
    if (line[0] !== "#") return line.startsWith("//");
    if (NUMBERED.test(line) || line.startsWith("#p=")) return false;
    const word = /^[^\s;,:]+/.exec(line)![0];
    if (this.shape.kind === "sudoku") return !/^#(?=.*\.)(?=.*[#a-i])[#.1-9a-i]{80}$/i.test(word);
    if (this.finder.isRun(word) || /^(?=.*\.)[#.1-9a-i]{4,}$/i.test(word)) return false;
    return !/^#(\s\S){8}/.test(line) || this.finder.runsIn(line)[0]?.start !== 0;
  }

  readComment(line: string): Reading {
    const runs = this.finder.runsIn(line.replace(/^[#/]+\s*/, ""));
    return runs.some(({ text }) => !text.includes("/")) ? COMMENTED_OUT : SKIPPED;
  }

  /** A tab may follow the value, and then a note. */
  private readJsonLine(line: string): Reading {
    const whole = readJson(line.endsWith(",") ? line.slice(0, -1) : line, this.layout);
    const tab = whole.type === "puzzle" ? -1 : line.indexOf("\t");
    if (tab < 0) return whole;
    const record = readJson(line.slice(0, tab), this.layout);
    return withNote(record, trimNote(`${record.note ?? ""} ${trimNote(line.slice(tab))}`));
  }

  /** Undefined for a link that only credits a source: beside a puzzle, in prose, or as a title. */
  private readNoted(line: string, noted: Noted, number: number): InputRecord | undefined {
    const { layout, shape } = this;
    const around = this.finder.runsIn(line.replace(noted.text, " ".repeat(noted.text.length)));
    const label = around.find(({ cells }) => isFull(cells, shape, layout.options));
    const record = noted.read(label?.cells, layout);
    const note = noteAround(line, [noted, label]);
    if (/^(\w+:\/\/|www\.)/.test(noted.text)) {
      const isBeside = (run: Run): boolean =>
        run === label
          ? record.type === "invalid" && !HOLDS_PUZZLE.test(noted.text)
          : this.finder.isWhole(run);
      if (around.some(isBeside)) return undefined;
      const isAmong = layout.form !== "grid" && number > (layout.headerLine ?? 0);
      const standsFor =
        note === "" && (noted.text.includes("?") || (isAmong && ENDS_IN_ID.test(noted.text)));
      if (record.type === "invalid" && !standsFor && !HOLDS_PUZZLE.test(noted.text))
        return undefined;
    }
    return withNote(record, [record.note, note].filter(Boolean).join(" "));
  }

  /** The puzzle is the longest run with blanks, and its solution the first with none. */
  private readRuns(line: string, runs: readonly Run[]): InputRecord {
    const { layout, shape } = this;
    const full = runs.filter(({ cells }) => isFull(cells, shape, layout.options));
    const open = runs.filter((run) => !full.includes(run));
    const puzzle = this.finder.likeliest(open.length > 0 ? open : full);
    const label = full.find(
      (run) => run !== puzzle && this.finder.isRun(run.text.replace(/[\s,|/]/g, "")),
    );
    const note = puzzle.text === line ? "" : noteAround(line, [puzzle, label]);
    const isMember = line[puzzle.start - 1] === '"' && JSON_MEMBER.test(note);
    if (isMember || JSON_MEMBER.test(line.slice(0, puzzle.start))) {
      return invalid("this is not valid JSON: an object starts with {, and ends on its line", line);
    }
    if (open.length === 0 && !label && puzzle.text !== line) {
      const hasNumber = SCIENTIFIC.test(note) && this.finder.isHugeNumber(note);
      if (hasNumber) return withNote(invalid(TURNED_INTO_NUMBER, SCIENTIFIC.exec(note)![0]), note);
      if (layout.isLabelled) return invalid("the line has a solution, but no puzzle", line);
    }
    const rival = open.find((run) => run !== puzzle && run.cells.length === puzzle.cells.length);
    if (rival && open.some(({ cells }) => isRegionMap(cells, shape.size)))
      return invalid(UNNAMED_REGIONS, line);
    if (note[0] === "{" && /"(variant|regions|houses|cages|constraints)"/.test(note)) {
      return invalid('the rules stand beside the puzzle; put it among them, as "puzzle"', line);
    }
    const doubt = rival && "a second puzzle on the line was kept as a note; --column picks another";
    return withNote(withWarning(readField(puzzle.text, label?.cells, layout), doubt), note);
  }

  /** A line with no long run is prose, unless it is a smaller puzzle or what is left of one. */
  private readRemains(line: string): Reading {
    const { layout } = this;
    const run = this.finder.shortRunIn(line, layout.hasMixedSizes === true);
    const record = run && withNote(readField(run.text, undefined, layout), noteAround(line, [run]));
    if (record && (record.type === "puzzle" || /\.\.|\d{20}/.test(run.text))) return record;
    if (this.finder.isHugeNumber(line))
      return invalid(TURNED_INTO_NUMBER, SCIENTIFIC.exec(line)![0]);
    if (layout.form === "lines" && this.finder.isRow(line, layout.pausedAt !== undefined)) {
      return invalid("this is one row, among puzzles on a line each; --from grid reads both", line);
    }
    if (line[0] !== "#" || NUMBERED.test(line)) return SKIPPED;
    return readField(/^[^\s;,:]+/.exec(line)![0], undefined, layout);
  }
}

/** What the bulk path needs to know, if most of these lines are its kind. */
export function plainLayout(
  texts: readonly string[],
  { shape }: Guess,
  { options }: Sample,
): Layout["plain"] {
  const hasRules = (options.variant ?? options.box ?? options.symbols) !== undefined;
  if (shape?.kind !== "sudoku" || shape.size !== 9 || shape.isSamurai || hasRules) return undefined;
  const labelled = texts.flatMap((text) => /^[\d.]{81}([ \t;,:])[1-9]{81}$/.exec(text)?.[1] ?? []);
  if (isMost(labelled, texts)) return { labelSeparator: commonest(labelled)[0] };
  return isMost(
    texts.filter((text) => /^[\d.]{81}([ \t;,:].{0,39})?$/.test(text)),
    texts,
  )
    ? {}
    : undefined;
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
  guess(sample) {
    if (sample.options.from === "grid") return [];
    const records: { line: number; text: string; cells: Cells }[] = [];
    for (const { line, text } of sample.lines) {
      const isNoted = /^#\s/.test(text) ? undefined : findNotation(text)?.isKnown;
      const cells = /^#\s/.test(text) || isNoted ? "" : likeliestCells(text);
      if ((isNoted || mayBeCells(cells)) && records.push({ line, text, cells }) === 100) break;
    }
    const texts = records.map(({ text }) => text);
    return likelyShapes(
      records.map(({ cells }) => cells),
      sample.options,
    ).map((guess) => {
      const finder = new RunFinder(guess.shape, sample.options);
      const fullness = texts
        .slice(0, 10)
        .map((text) =>
          finder.runsIn(text).map(({ cells }) => isFull(cells, guess.shape, sample.options)),
        );
      const open = fullness.filter((runs) => runs.includes(false));
      const isLabelled = isMost(
        open.filter((runs) => runs.includes(true)),
        open,
      );
      const headerLine = (records[0]?.line ?? 1) - 1;
      return { ...guess, isLabelled, headerLine, plain: plainLayout(texts, guess, sample) };
    });
  },

  reader(layout) {
    const reader = new LineReader(layout);
    return function* (text) {
      for (const line of linesOf(text)) yield entryAt(line, reader.read(line.text, line.line));
    };
  },
};

// One line: a puzzle, perhaps its solution, and any notes on either side. Or a comment, or prose.
import { MAX_SIZE, MIN_SIZE } from "../../puzzles/str8ts/model.js";
import { BLACK_SYMBOLS } from "../../puzzles/str8ts/str8ts.js";
import { findNotation, type FoundNotation, readField } from "../notations/index.js";
import { checkLink, LINK, NO_PUZZLE } from "../notations/links.js";
import { JSON_START, plainName, PUZZLE_NAMES, readJson } from "../puzzle/object.js";
import { SCIENTIFIC, TURNED_INTO_NUMBER } from "../puzzle/read.js";
import { CLASSIC } from "../puzzle/shape.js";
import { isRegionMap, UNNAMED_REGIONS } from "../puzzle/sudoku.js";
import {
  tryRead,
  BLANK,
  COMMENTED_OUT,
  invalid,
  type Reading,
  SKIPPED,
  withFurtherNote,
  withNote,
  withWarning,
} from "../record.js";
import { checkNote, mayNameRule } from "../puzzle/unread.js";
import type { Context, InputRecord, Layout, PuzzleShape } from "../types.js";
import { type CellRun, RunFinder } from "./runs.js";

const JSON_MEMBER = /["']\s*:/;
const SECOND_PUZZLE = "a second puzzle on the line was kept as a note; --column picks another";
const NUMBERED = /^#\d{1,15}[\s;,:]/;
const SEPARATORS = " \t;,:";
const WRAPPERS = "\"'`|()[]<>";
/** A link that stands for a puzzle wherever it is. */
const HOLDS_DATA = /=[^&]{40}|sudokupad|crackingthecryptic|f-puzzles\.com\/\?/;
const ENDS_IN_ID = /\w\/[a-z_]*[\dA-Z]\w*\/?$/;
/** Cells alone, perhaps after a label. It is a row if it also has two blanks in a row, or two bars. */
const ONLY_CELLS = /^[>\s]*([A-J] )?[\d.·#a-i|\s]{4,60}$/;

/** A whole Str8ts, with two black cells or more. A small one needs a clue, or it may be a divider. */
function isStr8ts(word: string): boolean {
  const size = Math.sqrt(word.length);
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) return false;
  const cells = new RegExp(
    `^(?=.*\\.)(?=.*#)(?=(.*[#a-i]){2})[#.1-${size}a-${BLACK_SYMBOLS[size]}]+$`,
    "i",
  );
  return cells.test(word) && (size === MAX_SIZE || /[^#.]/.test(word));
}

export function trimNote(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && SEPARATORS.includes(text[start])) start++;
  while (end > start && SEPARATORS.includes(text[end - 1])) end--;
  return text.slice(start, end);
}

/** The line without these parts, and without the quotes or brackets around them. */
function noteAround(line: string, parts: readonly (CellRun | FoundNotation | undefined)[]): string {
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

/** The fields of a note that is a JSON object. */
function fieldsOf(note: string): [string, unknown][] {
  try {
    return Object.entries(JSON.parse(note));
  } catch {
    return [];
  }
}

export class LineReader {
  private readonly finder: RunFinder;
  private readonly shape: PuzzleShape;

  constructor(private readonly layout: Layout & Context) {
    this.shape = layout.shape ?? CLASSIC;
    this.finder = new RunFinder(this.shape, layout.options);
  }

  read(text: string, number: number): Reading {
    const line = text.trim();
    if (line === "") return BLANK;
    if (line.length < 15 && /^[j-z]{3}|^[a-z]+ \d+$/i.test(line)) return SKIPPED;
    if (this.isComment(line)) return this.readComment(line);
    if (JSON_START.test(line)) return this.readJsonLine(line);
    const notation = findNotation(line);
    if (notation) return this.readNotation(line, notation);
    const runs = this.finder.runsIn(line);
    if (runs.length > 0) return this.readRuns(line, runs);
    const hasSpacesForBlanks = text.length === 81 && /^[1-9 ]+$/.test(text);
    if (hasSpacesForBlanks) return invalid('spaces are blanks only in a frame; use "."', text);
    return this.readRemains(line, number);
  }

  /** `#` is also a black cell of a Str8ts. */
  isComment(line: string): boolean {
    if (line[0] !== "#") return line.startsWith("//");
    if (NUMBERED.test(line) || line.startsWith("#p=")) return false;
    const word = /^[^\s;,:]+/.exec(line)![0];
    if (this.shape.kind === "sudoku") return !isStr8ts(word);
    if (this.finder.isRun(word) || /^(?=.*\.)[#.1-9a-i]{4,}$/i.test(word)) return false;
    return !/^#(\s\S){8}/.test(line) || this.finder.runsIn(line)[0]?.start !== 0;
  }

  readComment(line: string): Reading {
    const runs = this.finder.runsIn(line.replace(/^[#/]+\s*/, ""));
    return runs.length > 0 ? COMMENTED_OUT : SKIPPED;
  }

  /** A row that belongs to no grid must not be skipped as prose. */
  readStrayRow(line: string): InputRecord | undefined {
    const { form, pausedAt } = this.layout;
    const isRow = ONLY_CELLS.test(line) && /[1-9]/.test(line) && /[.·]\s*[.·]|\|.*\|/.test(line);
    if (form === "grid" && isRow) {
      return invalid(
        "this row is unlike those of the other grids; give its grid as an input of its own",
        line,
      );
    }
    if (form !== "lines" || !(isRow || this.finder.isRow(line, pausedAt !== undefined)))
      return undefined;
    return invalid("this is one row, among puzzles on a line each; --from grid reads both", line);
  }

  /** A header that the sniffer did not take must not bring rules in silence. */
  readHeader(line: string): InputRecord | undefined {
    const names = line.split(/[,;\t|]/, 100).map((name) => plainName(name.replaceAll('"', "")));
    const isNew = (name: string): boolean => !this.layout.table?.names.includes(name);
    const rule =
      names.some((name) => PUZZLE_NAMES.includes(name)) &&
      names.find((name) => isNew(name) && mayNameRule(name));
    if (!rule) return undefined;
    return invalid(
      `the column "${rule}" is not read here; give this table as an input of its own`,
      line,
    );
  }

  /** A tab may follow the value, and then a note. */
  private readJsonLine(line: string): Reading {
    const whole = readJson(line.endsWith(",") ? line.slice(0, -1) : line, this.layout);
    const tab = whole.type === "puzzle" ? -1 : line.indexOf("\t");
    if (tab < 0) return whole;
    const record = readJson(line.slice(0, tab), this.layout);
    return withFurtherNote(record, trimNote(line.slice(tab)));
  }

  /** Beside a whole puzzle, a link or what looks like a notation is a note. */
  private readNotation(line: string, notation: FoundNotation): InputRecord {
    const { finder } = this;
    const around = finder.runsIn(line.replace(notation.text, " ".repeat(notation.text.length)));
    const label = around.find((run) => finder.isFull(run));
    if (around.some((run) => !finder.isFull(run) && finder.isWhole(run)))
      return this.readRuns(line, around);
    const note = noteAround(line, [notation, label]);
    const record = withWarning(
      notation.read(label?.cells, this.layout),
      findNotation(note) && SECOND_PUZZLE,
    );
    return withFurtherNote(record, note);
  }

  /** The puzzle is the longest run with blanks, and its solution the first with none. */
  private readRuns(line: string, runs: readonly CellRun[]): InputRecord {
    const { layout, finder } = this;
    const [full, open]: CellRun[][] = [[], []];
    for (const run of runs) (finder.isFull(run) ? full : open).push(run);
    const puzzle = finder.likeliest(open.length > 0 ? open : full);
    if (puzzle.text === line) return readField(line, undefined, layout);
    const label = full.find((run) => run !== puzzle && finder.isLong(run));
    const note = noteAround(line, [puzzle, label]);
    const second = open.find((run) => run !== puzzle && run.cells.length === puzzle.cells.length);

    const isMember = line[puzzle.start - 1] === '"' && JSON_MEMBER.test(note);
    if (isMember || JSON_MEMBER.test(line.slice(0, puzzle.start))) {
      const cure = layout.pausedAt ? "; --from json reads one on several lines" : "";
      return invalid(`this is not valid JSON: an object starts with {${cure}`, line);
    }
    if (second && open.some(({ cells }) => isRegionMap(cells)))
      return invalid(UNNAMED_REGIONS, line);
    if (open.length === 0 && !label) {
      if (finder.hasHugeNumber(note)) return invalid(TURNED_INTO_NUMBER, line);
      if (layout.isLabelled) return invalid("the line has a solution, but no puzzle", line);
    }
    const record = tryRead(line, () => {
      if (note[0] === "{")
        for (const [key, value] of fieldsOf(note)) checkNote(key, value, layout.options);
      const link = LINK.exec(line)?.[0];
      if (link?.includes(puzzle.text)) checkLink(link, puzzle.text, layout.options);
      return readField(puzzle.text, label?.cells, layout);
    });
    return withNote(withWarning(record, second && SECOND_PUZZLE), note);
  }

  /** A line with no long run is prose, unless it is a smaller puzzle, or may stand for one. */
  private readRemains(line: string, number: number): Reading {
    const { layout, finder } = this;
    const run = finder.shortRunIn(line, layout.hasMixedSizes === true);
    const record = run && withNote(readField(run.text, undefined, layout), noteAround(line, [run]));
    if (record && (record.type === "puzzle" || /\.\.|\d{20}/.test(run.text))) return record;
    if (finder.hasHugeNumber(line)) return invalid(TURNED_INTO_NUMBER, SCIENTIFIC.exec(line)![0]);

    const first = /^["']?([^\s;,:"']*)/.exec(line)![1];
    if (isStr8ts(first)) return readField(first, undefined, layout);

    // A link in a sentence or a title credits a source.
    const link = LINK.exec(line)?.[0] ?? "";
    const isAmongPuzzles = layout.form !== "grid" && number > (layout.headerLine ?? 0);
    const isLone =
      link === line && (link.includes("?") || (isAmongPuzzles && ENDS_IN_ID.test(link)));
    if (isLone || HOLDS_DATA.test(link))
      return withNote(invalid(NO_PUZZLE, link), trimNote(line.replace(link, "")));
    const row = this.readStrayRow(line);
    if (row || line[0] !== "#" || NUMBERED.test(line))
      return row ?? this.readHeader(line) ?? SKIPPED;
    return readField(/^[^\s;,:]+/.exec(line)![0], undefined, layout);
  }
}

// A puzzle on each line, perhaps with its solution, and any notes on either side. Any text that
// bears no other form's marks is this.
import { linesOf } from "../bytes.js";
import { CELLS_BESIDE, findNotation, type FoundNotation, readField } from "../notations/index.js";
import { LINK, unreadLink } from "../notations/links.js";
import {
  CLASSIC,
  isRegionMap,
  SCIENTIFIC,
  textOf,
  TURNED_INTO_NUMBER,
  UNREAD_BLOCK,
} from "../puzzle/cells.js";
import { JSON_START, PUZZLE_NAMES, readJson } from "../puzzle/object.js";
import { expectsPlain, readPlain } from "../puzzle/plain.js";
import { mayNameRule, namesVariant, plainName, unreadDoubt, valueOfJson } from "../puzzle/rules.js";
import {
  cellCount,
  cellCounter,
  ENCODED,
  expectedOf,
  hasHashCells,
  isEncoded,
  readCells,
  SIGNS,
  SYMBOLS,
} from "../puzzle/shape.js";
import {
  BLANK,
  COMMENTED_OUT,
  entryAt,
  invalid,
  type Reading,
  SKIPPED,
  tryRead,
  withDoubt,
  withFurtherNote,
  withNote,
  withWarning,
} from "../record.js";
import type {
  CellContext,
  Context,
  Form,
  InputRecord,
  Layout,
  Line,
  PuzzleShape,
  ReadOptions,
} from "../types.js";
import { isMost } from "../votes.js";
import { type CellRun, isFullRun, isWholeRun, runsIn } from "./runs.js";
import { LABELLED_LINE, lineSkeleton, NOTED_LINE } from "./skeletons.js";

const JSON_MEMBER = /["']\s*:/;
const SECOND_PUZZLE = "a second puzzle on the line was kept as a note";
const NUMBERED = /^#\d{1,15}[\s;,:]/;
/** Most lines are cells alone, and need no search for notations, runs or notes. */
const ONLY_CELLS = /^[.#0]*[1-9a-i][.#\da-i]*$/;
const SEPARATORS = " \t;,:";
const WRAPPERS = "\"'`|()[]{}<>";
const DOTTED = RegExp(`^(?=.*\\.)(?!.*0)[${SYMBOLS}]{4,}$`, "i");
/** A row of a grid, perhaps after a label: it has blanks side by side, two bars, or spaced zeros. */
const ROW = RegExp(
  String.raw`^(?=.*[1-9])(?=.*([.·]\s*[.·]|\|.*\||[ ,]0[ ,]+0\b))[>\s]*([A-J] )?[${SYMBOLS}·|,\s]{4,60}$`,
);

const isSurelyWhole = (word: string): boolean => SIGNS.some((signs) => signs.areSure(word));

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
    let wrap = 0;
    while (WRAPPERS.includes(line[start - wrap - 1]) && WRAPPERS.includes(line[end + wrap])) wrap++;
    // A spreadsheet's guard, `'` or `="…"`, is no note either.
    pieces.push(trimNote(line.slice(from, start - wrap).replace(/(?<![^\s;,:])['=]$/, "")));
    from = end + wrap;
  }
  return [...pieces, trimNote(line.slice(from))].filter((piece) => piece !== "").join(" ");
}

/** The fields of a note that is a JSON object, or that names a variant. */
function fieldsOf(note: string, options: ReadOptions): [string, unknown][] {
  const variant = note.split(/[#,;\t|]/, 20).find((part) => namesVariant(part, options));
  if (note[0] !== "{") return variant ? [["note", variant]] : [];
  return Object.entries(valueOfJson(note) ?? {});
}

export class LineReader {
  private readonly shape: PuzzleShape;
  private readonly context: Context;
  private readonly cellsIn: (text: string) => number;

  constructor(private readonly layout: Layout & Context) {
    this.shape = layout.shape ?? CLASSIC;
    this.context = { ...layout, shape: this.shape };
    this.cellsIn = cellCounter(this.shape, layout.options);
  }

  read(text: string, number: number): Reading {
    const line = text.trim();
    if (line === "") return BLANK;
    if (line.length < 15 && /^[j-z]{3}|^[a-z]+ \d+$/i.test(line)) return SKIPPED;
    if (this.isComment(line)) return this.readComment(line);
    if (line.length === 81 && cellCount(this.shape) === 81 && ONLY_CELLS.test(line))
      return this.readBare(line);
    const json = JSON_START.test(line) && this.readJsonLine(line);
    if (json) return json;
    const notation = findNotation(line);
    if (notation) return this.readNotation(line, notation);
    const runs = runsIn(line, this.context);
    const record = runs.length > 0 && this.readRuns(line, runs);
    // A short word that makes no puzzle, or only a small full one, is a date or an ID.
    const isPuzzle =
      record && record.type === "puzzle" && !(record.doubt && isFullRun(runs[0], this.context));
    if (record && (isPuzzle || this.isSurelyCells(runs[0], line))) return record;
    const hasSpacesForBlanks = text.length === 81 && /^[1-9 ]+$/.test(text);
    if (hasSpacesForBlanks) return invalid('spaces are blanks only in a frame; use "."', text);
    return this.readRemains(line, number);
  }

  isComment(line: string): boolean {
    if (line[0] !== "#") return line.startsWith("//");
    if (NUMBERED.test(line) || line.startsWith("#p=")) return false;
    const word = /^[^\s;,:]+/.exec(line)![0];
    if (!hasHashCells(this.shape)) return !isSurelyWhole(word);
    if (DOTTED.test(word)) return false;
    const isCells = word.length > 1 || /^#(\s\S){8}/.test(line);
    return !isCells || runsIn(line, this.context)[0]?.start !== 0;
  }

  readComment(line: string): Reading {
    const [run] = runsIn(line.replace(/^[#/]+\s*/, ""), this.context);
    return run && isWholeRun(run, this.context) ? COMMENTED_OUT : SKIPPED;
  }

  /** A header that the sniffer did not take must not bring rules in silence. */
  readHeader(line: string): InputRecord | undefined {
    const { layout } = this;
    const names = line.split(/[,;\t|]/, 100).map((name) => plainName(name.replaceAll('"', "")));
    const isNew = (name: string): boolean =>
      layout.form !== "csv" || !layout.table.names.includes(name);
    const rule =
      names.some((name) => PUZZLE_NAMES.includes(name)) &&
      names.find((name) => isNew(name) && mayNameRule(name));
    const cure = "give this table as an input of its own";
    return rule ? invalid(`the column "${rule}" is not read here; ${cure}`, line) : undefined;
  }

  private readBare(line: string): InputRecord {
    const { layout } = this;
    return readPlain(line, layout) ?? tryRead(line, () => readCells(line, undefined, layout));
  }

  private isSurelyCells({ text, cells }: CellRun, line: string): boolean {
    const count = this.cellsIn(textOf(cells));
    if (count >= cellCount(this.shape) / 2 || cells.length > 80 || text.includes("..")) return true;
    return /^\d+$/.test(text) && text.length >= (text === line ? 20 : 24);
  }

  /** A tab may follow the value, and then a note. Brackets that are no JSON may be another language's. */
  private readJsonLine(line: string): Reading | undefined {
    const whole = readJson(line.endsWith(",") ? line.slice(0, -1) : line, this.layout);
    if (whole.type === "puzzle") return whole;
    if (/^[^{"]*('|\d\.?\s+\d|None)/.test(line)) return undefined;
    const tab = line.indexOf("\t");
    if (tab < 0) return whole;
    return withFurtherNote(readJson(line.slice(0, tab), this.layout), trimNote(line.slice(tab)));
  }

  /** Beside a whole puzzle, a link or what looks like a notation is a note. */
  private readNotation(line: string, notation: FoundNotation): InputRecord {
    const { context } = this;
    const rest = line.replace(notation.text, "\t".repeat(notation.text.length));
    const around = runsIn(rest, context).filter((run) => isWholeRun(run, context));
    if (around.some((run) => !isFullRun(run, context)))
      return notation.mayBePart ? invalid(CELLS_BESIDE, line) : this.readRuns(line, around);
    const label = around.find(({ text }) => !text.includes(" "));
    const note = noteAround(line, [notation, label]);
    const record = notation.read(label?.cells, this.layout);
    return withFurtherNote(withWarning(record, findNotation(note) && SECOND_PUZZLE), note);
  }

  /** The solution is a run with no blanks, and with half the puzzle's cells or more. */
  private readRuns(line: string, [puzzle, ...others]: readonly CellRun[]): InputRecord {
    const { layout, context } = this;
    if (puzzle.text === line) return readField(line, undefined, layout);
    const isLabel = (run: CellRun): boolean =>
      isFullRun(run, context) &&
      (run.cells.length === puzzle.cells.length ||
        this.cellsIn(run.text) >= Math.max(cellCount(this.shape) / 2, 0.9 * run.cells.length));
    const label = others.find(isLabel);
    const note = noteAround(line, [puzzle, label]);
    const second = others.find((run) => run !== label && run.cells.length === puzzle.cells.length);

    const isMember = line[puzzle.start - 1] === '"' && JSON_MEMBER.test(note);
    if (isMember || JSON_MEMBER.test(line.slice(0, puzzle.start))) {
      const cure = { option: "from", value: "json", effect: "reads one on several lines" };
      return invalid("this is not valid JSON: an object starts with {", line, cure);
    }
    if (second && [puzzle, second].some(({ cells }) => isRegionMap(cells)))
      return invalid(UNREAD_BLOCK, line);
    if (!label && isFullRun(puzzle, context)) {
      if (this.hasHugeNumber(note)) return invalid(TURNED_INTO_NUMBER, line);
      if (layout.form === "lines" && layout.isLabelled)
        return invalid("the line has a solution, but no puzzle", line);
    }
    const record = tryRead(line, () => {
      const doubt = unreadDoubt(fieldsOf(note, layout.options), layout.options);
      return withDoubt(readField(puzzle.text, label?.cells, layout), doubt);
    });
    return withNote(withWarning(record, second && SECOND_PUZZLE), note);
  }

  /** Whether the line has a number, such as 4.09E+77, with half as many digits as a puzzle. */
  private hasHugeNumber(line: string): boolean {
    return (
      Number(SCIENTIFIC.exec(line)?.[0].replace(",", ".")) >= 10 ** (cellCount(this.shape) / 2)
    );
  }

  /** A line with no run of cells is prose, unless it may stand for a puzzle or a part of one. */
  private readRemains(line: string, number: number): Reading {
    const { layout } = this;
    if (this.hasHugeNumber(line)) return invalid(TURNED_INTO_NUMBER, SCIENTIFIC.exec(line)![0]);
    const first = /^["']?([^\s;,:"']*)/.exec(line)![1];
    if (isSurelyWhole(first) || (line[0] === "#" && !NUMBERED.test(line)))
      return readField(first, undefined, layout);

    // A link in a sentence or a title credits a source.
    const link = LINK.exec(line)?.[0];
    const isAmongPuzzles =
      layout.form !== "grid" && number > ((layout as Layout<"lines">).headerLine ?? 0);
    const endsInId = isAmongPuzzles && /\w\/[a-z_]*[\dA-Z]\w*\/?$/.test(line.slice(-200));
    if (link === line && (link.includes("?") || endsInId)) return invalid(unreadLink(link), link);
    if (!link && line.split(" ").some(isEncoded)) return invalid(ENCODED, line);

    const isNumberRow = layout.pausedAt !== undefined && /^(?=.*0)\d{9}$/.test(line);
    if (!ROW.test(line) && !isNumberRow) return this.readHeader(line) ?? SKIPPED;
    if (layout.form === "grid") return invalid("this row is part of no whole grid", line);
    const cure = { option: "from", value: "grid", effect: "reads both" };
    return invalid("this is one row, among puzzles on a line each", line, cure);
  }
}

/** Whether the puzzles are classic, and most lines have this pattern. */
export function arePlain(lines: readonly Line[], context: CellContext, pattern: RegExp): boolean {
  return expectsPlain(context) && isMost(lines, ({ text }) => pattern.test(text));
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
    const plain = [NOTED_LINE, LABELLED_LINE].some((line) => arePlain(records, context, line));
    return { ...expected, isLabelled, headerLine, plain };
  },

  reader(layout) {
    const reader = new LineReader(layout);
    return function* (text) {
      for (const line of linesOf(text)) yield entryAt(line, reader.read(line.text, line.line));
    };
  },

  skeleton: lineSkeleton,
};

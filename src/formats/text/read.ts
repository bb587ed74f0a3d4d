import { PuzzleError } from "../../core/errors.js";
import { BLACK_SYMBOLS, Str8ts } from "../../puzzles/str8ts/str8ts.js";
import { sudokuRules } from "../../puzzles/sudoku/rules.js";
import { Sudoku } from "../../puzzles/sudoku/sudoku.js";
import { LF } from "../bytes.js";
import type { Entry, Filler, InputRecord, Layout, ReadOptions, Shard } from "../types.js";

interface TextLayout extends Layout {
  readonly kind: string;
  readonly size: number;
  readonly options: ReadOptions;
}

const CELLS = /^[0-9A-Pa-i.#_*x-]+$/;
const trim = (text: string): string => text.replace(/^[\s;,:]+|[\s;,:]+$/g, "");

function longestField(line: string): string {
  const fields = line.split(/[\s;,:]+/).filter((field) => CELLS.test(field));
  return fields.reduce((a, b) => (b.length > a.length ? b : a), "");
}

export function detect(text: string, options: ReadOptions): TextLayout {
  const lines = text.split("\n", 1000).filter((line) => !/^#(\s|$)/.test(line));
  const fields = lines.map(longestField).filter((field) => field.length >= 4);
  const votes = (length: number): number => fields.filter((f) => f.length === length).length;
  const length = fields.map((field) => field.length).sort((a, b) => votes(b) - votes(a))[0] ?? 81;
  const blacks = fields.filter((field) => /[#a-i]/.test(field)).length;
  const guess = 2 * blacks > fields.length ? "str8ts" : "sudoku";
  const kind = options.kind === undefined || options.kind === "auto" ? guess : options.kind;
  if (length < 16) return { form: "grid", kind, size: length, options };
  const size = Math.round(Math.sqrt(length));
  const isClassic = kind === "sudoku" && size === 9;
  const isPlain = isClassic && !(options.variant ?? options.box ?? options.symbols);
  return { form: "lines", kind, size, options, ...(isPlain && { plain: {} }) };
}

function readCells(text: string, note: string, line: number, layout: TextLayout): InputRecord {
  const { kind, options } = layout;
  const root = Math.sqrt(text.length);
  const size = kind === "str8ts" && Number.isInteger(root) ? root : layout.size;
  const noted = note ? { note } : {};
  try {
    if (text.length !== size * size) {
      throw new PuzzleError(`${text.length} cells, but a ${size}×${size} Sudoku has ${size ** 2}`);
    }
    if (kind === "str8ts") {
      const black = Uint8Array.from(text, (c) => Number(BLACK_SYMBOLS.includes(c)));
      const givens = Uint8Array.from(
        text,
        (c) => Number(c) || Math.max(0, BLACK_SYMBOLS.indexOf(c)),
      );
      return { type: "puzzle", puzzle: new Str8ts(size, givens, black), ...noted };
    }
    const rules = sudokuRules({ size, variant: options.variant, box: options.box });
    const givens = Uint8Array.from(text, (symbol) => {
      const digit = rules.symbols.indexOf(symbol) + 1;
      if (digit > 0 || ".0_*-x".includes(symbol)) return digit;
      throw new PuzzleError(`"${symbol}" is not a digit or a blank`);
    });
    return { type: "puzzle", puzzle: new Sudoku(rules, givens), ...noted };
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return { type: "invalid", reason: `line ${line}: ${error.message}`, text, ...noted };
  }
}

function readLine(text: string, line: number, layout: TextLayout): InputRecord | Filler {
  if (text.trim() === "") return { type: "blank" };
  const field = longestField(text);
  const isComment = layout.kind === "sudoku" && text.startsWith("#");
  if (isComment || field.length < layout.size ** 2 / 2) return { type: "skipped" };
  const at = text.indexOf(field);
  const note = trim(`${trim(text.slice(0, at))} ${trim(text.slice(at + field.length))}`);
  return readCells(field, note, line, layout);
}

export function* readText({ bytes, line, layout: settled }: Shard): Generator<Entry> {
  const layout = settled as TextLayout;
  const decoder = new TextDecoder();
  let rows: string[] = [];
  let first = { line, start: 0 };
  for (let start = 0, end; start < bytes.length; start = end, line++) {
    end = bytes.indexOf(LF, start) + 1 || bytes.length;
    const text = decoder.decode(bytes.subarray(start, end));
    if (rows.length === 0) first = { line, start };
    const isRow = layout.form === "grid" && longestField(text).length === layout.size;
    if (isRow) rows.push(longestField(text));
    if (isRow && rows.length < layout.size && end < bytes.length) continue;
    const record = rows.length
      ? readCells(rows.join(""), "", first.line, layout)
      : readLine(text, line, layout);
    yield { ...first, end, ...record };
    rows = [];
  }
}

// The table of forms. An input's form is the first in it whose marks the sample bears.
import { InputError } from "../../core/errors.js";
import { choosesColumn } from "../options.js";
import { isRegionMap, UNREAD_BLOCK } from "../puzzle/cells.js";
import { PUZZLE_WORD } from "../puzzle/object.js";
import { namesVariant, unreadDoubt, valueOfJson } from "../puzzle/rules.js";
import { kindOf, readerFor, READERS } from "../puzzle/shape.js";
import { GROUPS, plainToken, withoutCode } from "../puzzle/tokens.js";
import { kindCure } from "../record.js";
import type { Form, FormName, Layout, Sample } from "../types.js";
import { isMost } from "../votes.js";
import { grid } from "./grid.js";
import { iss } from "./iss.js";
import { janko } from "./janko.js";
import { json } from "./json.js";
import { lines } from "./lines.js";
import { list, numbers } from "./list.js";
import { isDetail, results } from "./results.js";
import { runsIn } from "./runs.js";
import { sadman } from "./sadman.js";

/** `csv` is filled in once it is needed, which keeps its parser off the start-up path. */
export const FORMS = {
  ...Object.fromEntries(Object.values(READERS).flatMap(({ forms = {} }) => Object.entries(forms))),
  json,
  results,
  iss,
  janko,
  sadman,
  csv: undefined,
  grid,
  lines,
  list,
  numbers,
} satisfies { [F in FormName]?: Form<F> } as Record<FormName, Form | undefined>;

export async function loadForm(name: FormName): Promise<Form> {
  return (FORMS[name] ??= (await import("./csv.js")).csv as Form);
}

export function isProblem({ form }: Layout): boolean {
  return FORMS[form]?.isProblem === true;
}

/** Whether the sample has a header, quotes or many fields. Any other table reads as lines. */
export function mayBeCsv({ lines: all, options, name }: Sample): boolean {
  if (options.from === "csv" || choosesColumn(options)) return true;
  if (options.from !== undefined || readerFor(options.kind)?.forms) return false;
  for (const { text } of all.slice(0, 100)) {
    if (text[0] === "{" && valueOfJson(text) !== undefined) return false;
    const isComment = /^#\s/.test(text);
    if (!isComment && runsIn(text, { options }).length > 0) {
      const isWide = text.split(/[,;\t]/, 36).length === 36;
      return text.includes('"') || isWide || /\.[ct]sv(\.gz)?$/i.test(name);
    }
    const [isNamed, isParted] = [PUZZLE_WORD.test(text), /[,;\t|]/.test(text)];
    if (isComment ? isNamed && isParted : isNamed || isParted) return true;
  }
  return false;
}

/** Files whose cells we could find, but not their rules or which of them are givens. */
const REFUSED = [
  [/^<!DOCTYPE ksudoku|^<ksudoku/, "a game saved by KSudoku; give its puzzle as a line or a grid"],
  [/<game .*data="version:/, "a backup of OpenSudoku; export its puzzles as .sdm"],
  [/^SAVEFILE:\d+:Simon Tatham/, "a game saved by Solo; give its game ID, from Game > Specific"],
] as const;

/** Names, column numbers, or a size, with nothing between them. */
const MATRIX_HEADER = /[^\d.]|^0?1234\d*$|^(?=.*[2-9])\d{1,3}$/;

/** Whether, but for a header and any names before them, all rows are 0 and 1, and most have a 1. */
function isMatrix(texts: readonly string[]): boolean {
  const rows = texts
    .flatMap((text) => withoutCode(text.replace(/\s(#|\/\/) .*/, "")).split("]"))
    .map((text) => (text.match(GROUPS) ?? []).map(plainToken))
    .map((groups) => groups.slice(Number(groups.length > 1 && /[^01.]/.test(groups[0]))).join(""))
    .filter((row, i) => row !== "" && (i > 2 || !MATRIX_HEADER.test(row)));
  const isBits = rows.length > 1 && rows.every((row) => !/[^01.]/.test(row));
  return isBits && isMost(rows, (row) => /1.*1|^(0+10*|10+)$/.test(row));
}

/** @throws InputError if the sample is no grid puzzle, though it might pass for some. */
function checkGrids(sample: Sample): void {
  const { options } = sample;
  const texts = sample.lines
    .slice(0, 100)
    .map(({ text }) => text.slice(0, 5000))
    .filter((text) => !/^\s*(#\s|\/\/|%|[-|:\s]+$)/.test(text));
  const isKnuth = (): unknown => FORMS.knuth!.recognize?.({ ...sample, name: "", options: {} });
  if (kindOf(options) ? isKnuth() : isMatrix(texts.slice(0, 30)))
    throw new InputError("this holds no grid puzzle", kindCure("cover"));
  // A map on a line of its own belongs to the puzzle before it, or to the one after.
  const long = texts
    .filter((text) => !isDetail(text))
    .map((text) => text.replace(/[^\w.]/g, ""))
    .filter(({ length }) => length > 15);
  const maps = long.filter(isRegionMap).length;
  if (maps < long.length && 4 * maps > long.length) throw new InputError(UNREAD_BLOCK);
}

/** @throws InputError if the sample is of a kind that no verdict should come from. */
export function sniff(sample: Sample, mayBeTable: boolean): Layout {
  const { options } = sample;
  const start = sample.lines.slice(0, 10).map(({ text }) => text.slice(0, 1000));
  const refusal = REFUSED.find(([mark]) => start.some((line) => mark.test(line)));
  if (refusal) throw new InputError(`this is ${refusal[1]}`);
  const text = start.join();
  if (text.split(/[^\P{Cc}\t]/u).length > 2 + text.length / 12)
    throw new InputError(
      "this is a binary file, or UTF-16 with no mark; give text, CSV, JSON, xlsx or Parquet",
    );
  for (const [form, marks] of Object.entries(FORMS)) {
    // The forms of exact cover come before this one.
    if (form === "json") checkGrids(sample);
    const settled = (form !== "csv" || mayBeTable) && marks!.recognize?.(sample);
    if (!settled) continue;
    const title = start
      .map((line) => line.replace(/^[#\s]*(\w+[=:])?/, ""))
      .find((line) => namesVariant(line, options));
    const doubt =
      title && (form === "grid" || settled.plain)
        ? unreadDoubt([["title", title]], options)
        : undefined;
    return { ...settled, ...(doubt && { doubt, plain: undefined }), form, options } as Layout;
  }
  throw new Error("any text is lines");
}

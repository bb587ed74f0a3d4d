// Links to the sites that play or solve puzzles.
import lzString from "lz-string";
import { type Fault, PuzzleError } from "../../core/errors.js";
import { isKind } from "../../families/index.js";
import { parseVariants } from "../../families/sudoku/variants.js";
import { MAX_PACKED_LINK } from "../limits.js";
import { CLASSIC, type Label } from "../puzzle/cells.js";
import { isIgnored, unreadDoubt } from "../puzzle/rules.js";
import {
  GRID_KINDS,
  gridOf,
  isEncoded,
  mayBeCells,
  readCells,
  SIGNS,
  SYMBOLS,
  withLabel,
} from "../puzzle/shape.js";
import { withDoubt, withNote, withWarning } from "../record.js";
import type { Context, InputRecord, ReadOptions } from "../types.js";
import { cagesOf, connectedAreas } from "./areas.js";
import { ISS_START, readIss } from "./iss.js";
import { HAS_PLAYED, type Notation, readWith, WORD_START, writeDigits } from "./notation.js";

const BASE_62 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const PACKED = /^([A-Z])([4-9])B([\da-z]+)$/;
const KILLER = /^(\d{81})(?:,|%2C)(\d{162})$/i;
/** Pages whose puzzles have more rules than their digits show, and the variant that gives them. */
const PAGES = [
  [/(sudoku|killer)-?x\b/i, "x"],
  [/windoku/i, "windoku"],
  [/colou?rsudoku/i, "disjoint"],
  [/jigsaw|kenken|kendoku/i, undefined],
  [/killer/i, undefined],
] as const;

const SITE = "(?:https?|file)://|www\\.|sudokupad\\.app/";
/** A link has no space, quote or bracket, and no comma but a killer's. */
const REST = `(?:&amp;|,(?=\\d{162})|(?!:[\\w${SYMBOLS}*-]{16})[^\\s,;"'\`|<>()[\\]])+`;
/** A site, or a path with no site before its parameters. */
const HEAD = `(?:${SITE}|[\\w./-]*(?=[?#]))`;
/** What brings the puzzle. It comes within the first 300 characters of a link. */
const PAYLOAD = "(?:[?&;](?:s=|bd=|load=|puzzle=N4|puzzleid=fpuz)[^\\s&]{16}|#p=|/fpuz(?:zles)?N)";
const ISS_PAYLOAD = `[?&;]q=${ISS_START.replaceAll("~", "(?:~|%7[Ee])")}`;
export const LINK = RegExp(`${WORD_START}(?:${SITE})${REST}`);

/** A path or a parameter that is a whole puzzle, in digits and dots. */
const CELLS = /(?<=[/=#?])[\d.]{81}(?![\w.%-])/;
/** What shows that a link in any sentence stands for a puzzle. */
const HOLDS_DATA =
  /[A-Za-z\d+%]{41}|[=/][\d.]{41}|sudokupad|crackingthecryptic|f-puzzles\.com\/\?|penpa-edit\/[?#]/;

export function unreadLink(url: string): string {
  const site = /^(?:\w+:\/\/)?(?:www\.)?([^/?#]{1,100})/.exec(url)?.[1] ?? "a page";
  return `the link to ${site} holds no puzzle in a form that is read; give the puzzle's cells, or JSON`;
}

/**
 * The doubt that the link's other parameters raise, if any.
 * @throws PuzzleError if it has rules that neither its board nor the options give.
 */
function checkLink(url: string, board: string, options: ReadOptions): Fault | undefined {
  if (!isIgnored("type", options)) for (const signs of SIGNS) signs.checkLink(url);
  const page = url.split(/[?#]/)[0].replace(board, "");
  for (const [pattern, variant] of PAGES) {
    const name = pattern.exec(page)?.[0].toLowerCase();
    const isGiven = variant
      ? parseVariants(board.startsWith("X9B") ? "x" : options.variant).includes(variant)
      : name === "killer" && KILLER.test(board);
    if (name === undefined || isGiven) continue;
    const cause = `the link is to a "${name}" page, which has more rules`;
    if (!variant) throw new PuzzleError(`${cause}; give the puzzle as JSON`);
    throw new PuzzleError(cause, { option: "variant", value: variant, effect: "gives them" });
  }
  const parameters = [
    ...new URLSearchParams(url.replace(/^[^?#]*/, "").replaceAll(/#|amp;/g, "&")),
  ];
  // A second long value may be regions or cages, in any code.
  const others = parameters
    .filter(
      ([key, value]) => !`${key}=${value}`.includes(board.slice(0, 16)) && !/^(s|bd)$/.test(key),
    )
    .map(
      ([key, value]) => [key, value.length > 40 && !/ |:/.test(value) ? [value] : value] as const,
    );
  return unreadDoubt(others, options);
}

/** SudokuWiki's and its sister sites': a type, the size, `B`, and a pair in base 36 for each cell. */
function readPacked(board: string, page: string, label: Label, context: Context): InputRecord {
  const [, type, side, pairs] = PACKED.exec(board)!;
  const size = Number(side);
  if (pairs.length !== 2 * size * size) {
    throw new PuzzleError(`the board has ${pairs.length / 2} cells, but must have ${size * size}`);
  }
  const codes = pairs.match(/../g)!.map((pair) => parseInt(pair, 36));
  const hasPlayed = (from: number): string | false =>
    codes.some((code) => code >= from && code < from + 9) && HAS_PLAYED;
  for (const kind of GRID_KINDS) {
    const own = gridOf({ kind }).signs?.unpack(type, codes, page);
    if (own)
      return withWarning(readWith({ kind }, own.cells, label, context), hasPlayed(own.played));
  }
  if (type !== "S" && type !== "X") {
    throw new PuzzleError(`the board is of the type ${type}, whose rules are not supported`);
  }
  const cells = writeDigits(
    codes.map((code) => (code < 10 ? code : 0)),
    size,
  );
  const variant = type === "X" ? "x" : undefined;
  return withWarning(readWith({ variant }, cells, label, context), hasPlayed(10));
}

function readBoard(board: string, page: string, label: Label, context: Context): InputRecord {
  if (PACKED.test(board)) return readPacked(board, page, label, context);
  const [, colours, sums] = KILLER.exec(board) ?? [];
  if (colours) {
    const areas = connectedAreas(9, (cell, next) => colours[cell] === colours[next]);
    const cages = cagesOf(areas, sums.match(/../g)!.map(Number), 9);
    return readWith({ cages }, ".".repeat(81), label, context);
  }
  // Such a length is likelier a 9×9 board cut short than a rare size.
  const isCut =
    board.length > 36 && board.length < 81 && !context.options.box && !context.hasMixedSizes;
  const shape = isCut ? (context.shape ?? CLASSIC) : undefined;
  return readCells(board, label, { options: context.options, shape });
}

/** Sudoku Exchange's short form: each character is a digit and the blanks after it. */
function expanded(short: string): string {
  const cells = short.replace(/./g, (symbol) => {
    const number = BASE_62.indexOf(symbol);
    return `${number % 10}${"0".repeat(number / 10)}`;
  });
  if (cells.length === 81) return cells;
  throw new PuzzleError(`the short link holds ${cells.length} cells, but must hold 81`);
}

/** For a link that holds a whole text. */
function readInner(text: string, options: ReadOptions, { readText }: Context): InputRecord {
  if (/#p=|load=/.test(text)) throw new PuzzleError("the link holds another link; give that one");
  const record = readText(text, { ...options, from: undefined, column: undefined });
  if (record.type === "invalid") throw new PuzzleError(record.fault.cause, record.fault.cure);
  return record;
}

function readPackedJson(packed: string, site: string, context: Context): InputRecord {
  if (packed.length > MAX_PACKED_LINK) {
    throw new PuzzleError(`the link has over ${MAX_PACKED_LINK} characters, the limit`);
  }
  // The alphabet for links has "-" where base 64 has "/".
  const base64 = packed.replace(/%2[BF]|%3D/gi, decodeURIComponent).replaceAll("-", "/");
  let text: string | null = null;
  try {
    text = lzString.decompressFromBase64(base64);
  } catch {
    // Some damage makes it throw, and some makes it return nothing.
  }
  if (text?.startsWith("{")) return readInner(text, context.options, context);
  throw new PuzzleError(`the ${site} link is damaged or cut short; copy it again`);
}

/** Our own page's: the text, how to read it, and a note. */
function readOwn(fields: URLSearchParams, context: Context): InputRecord {
  const as = fields.get("as") ?? "";
  const own = isKind(as) ? { kind: as } : as && { variant: as };
  const record = readInner(
    fields.get("p")!,
    { ...context.options, ...own } as ReadOptions,
    context,
  );
  return withNote(record, fields.get("note") ?? "");
}

/** Looking ahead for the payload is costly, so it is done only where a link may begin. */
function linkWith(head: string, payload: string): Pick<Notation, "mark" | "pattern"> {
  return {
    mark: RegExp(payload),
    pattern: RegExp(`${WORD_START}(?=${head})(?=\\S{0,300}?(?:${payload}))(?:${head})${REST}`),
  };
}

export const link: Notation = {
  ...linkWith(HEAD, PAYLOAD),
  read([whole], label, context) {
    // A full stop after a long board that has no dots ends the sentence.
    const url = whole.replace(/\.$(?<=(?:[^.=]{81}|[A-Za-z]\w{15})\.)/, "");
    // A puzzle may have a `#` among its 81 cells.
    const parameter = (name: string): string | undefined =>
      RegExp(`${name}([${SYMBOLS}]{81}(?![^&])|[^&#]+)`).exec(url)?.[1];
    const own = /#(p=.*)/.exec(url)?.[1];
    if (own) return withLabel(readOwn(new URLSearchParams(own), context), label);
    const packed = parameter("(?:[?&;]load=|[/=]fpuz(?:zles)?(?=N))");
    if (packed?.startsWith("N"))
      return withLabel(readPackedJson(packed.split("?")[0], "f-puzzles", context), label);
    const made = parameter("[?&;]puzzle=(?=N4)");
    if (made) return withLabel(readPackedJson(made, "SudokuMaker", context), label);
    const [short = "", page] = [parameter("[?&;]s="), url.split("?")[0]];
    const isShort = /sudokuexchange/.test(page) && /^(?=.*[^\dx])[\dA-Za-z]{1,80}$/.test(short);
    const board = parameter("[?&;]bd=") ?? (isShort ? expanded(short) : short);
    if (!PACKED.test(board) && !KILLER.test(board) && (!mayBeCells(board) || isEncoded(board)))
      throw new PuzzleError(unreadLink(url));
    const doubt = checkLink(url, board, context.options);
    return withDoubt(readBoard(board, page, label, context), doubt);
  },
};

/** Interactive-Sudoku-Solver's, on any site. A browser writes each `~` as `%7E`. */
export const issLink: Notation = {
  ...linkWith(HEAD, ISS_PAYLOAD),
  read({ 0: url, index, input }, label, context) {
    const text = new URLSearchParams(/[?&;](q=[^&#]*)/.exec(url)?.[1]).get("q") ?? "";
    const doubt = checkLink(url, text, context.options);
    return withDoubt(readIss(text, input.slice(index + url.length), label, context), doubt);
  },
};

/** Any other site's: its cells are read if they are plain, and otherwise it is refused by name. */
export const otherLink: Notation = {
  ...linkWith(SITE, HOLDS_DATA.source),
  read([url], label, context) {
    const cells = CELLS.exec(url)?.[0];
    if (!cells) throw new PuzzleError(unreadLink(url));
    const doubt = checkLink(url, cells, context.options);
    return withDoubt(readCells(cells, label, { options: context.options }), doubt);
  },
};

/** A packed board with no link around it. An `X` could be of either site, and is not taken. */
export const packedBoard: Notation = {
  pattern: /(?<![\w=])[A-Z]9B[\da-z]{150,}/,
  read([board], label, context) {
    if (/^[ST]/.test(board)) return readPacked(board, "", label, context);
    throw new PuzzleError(`a packed board of the type ${board[0]} needs its whole link`);
  },
};

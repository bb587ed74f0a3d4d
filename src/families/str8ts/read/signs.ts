// How a Str8ts is known among other puzzles, in our own spelling and in other programs'.
import { PuzzleError } from "../../../core/errors.js";
import { kindCure, type Signs } from "../../../read/family.js";
import { MAX_SIZE, MIN_SIZE } from "../model.js";
import { BLACK_SYMBOLS } from "../str8ts.js";

/** As str8ts.com writes a puzzle: values, perhaps a solution, and colours. */
export const PACKED = /^(\d{81}){1,2}[01]{81}$/;

/** Janko writes an empty white cell as `-` and an empty black one as `x`. */
export function isJanko(text: string): boolean {
  return text.includes("-") && /^[-x1-9a-i]+$/.test(text) && /[xa-i]/.test(text);
}

/** Stradoku writes them as `0` and `s`. */
export function isStradoku(text: string): boolean {
  return text.includes("s") && /^[\dsa-i]{81}$/.test(text) && /s.*[sa-i]|[a-i].*s/.test(text);
}

function hasBlackCells(text: string): boolean {
  if (text.length > (MAX_SIZE + 0.5) ** 2) {
    return PACKED.test(text) && /1/.test(text.slice(-81));
  }
  // One "#" before cells that are no square is a comment mark.
  const body = Number.isInteger(Math.sqrt(text.length)) ? text : text.replace(/^#/, "");
  if (body.includes("#") || isJanko(body) || isStradoku(body)) return true;
  return /[a-i]/i.test(body) && !/[j-wyz]/i.test(body);
}

/** A whole Str8ts, with two black cells or more. A small one needs a clue, or it may be a divider. */
function isWhole(word: string): boolean {
  const size = Math.sqrt(word.length);
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) return false;
  const cells = new RegExp(
    `^(?=.*\\.)(?=.*#)(?=(.*[#a-i]){2})[#.1-${size}a-${BLACK_SYMBOLS[size]}]+$`,
    "i",
  );
  return cells.test(word) && (size === MAX_SIZE || /[^#.]/.test(word));
}

function addedRules(type: string, shown: string): PuzzleError {
  const both = "boxes and diagonals";
  const rules = { B: "boxes", X: "diagonals", BX: both, XB: both }[type] ?? "rules";
  return new PuzzleError(`${shown} adds ${rules} to Str8ts, and that is not supported`);
}

export const signs: Signs = {
  symbols: "#a-i",
  filled: BLACK_SYMBOLS,
  areIn: hasBlackCells,
  areSure: isWhole,
  /** Letters with no "#" could also be a Sudoku's typing slips, or a Wordoku. */
  doubt(text) {
    if (!/^[^#s-]{16,81}$/.test(text) || !/[a-i]/i.test(text)) return undefined;
    return { cause: "letters were taken for the black cells of a Str8ts", cure: kindCure("str8ts") };
  },
  explain: (symbols, text) =>
    symbols.includes("#") ? /^[#.\da-i]{16,81}$/i.test(text) : symbols.includes("-") && isJanko(text),
  plainToken(token) {
    if (/^([1-9]x|b[1-9])$/.test(token)) return BLACK_SYMBOLS[Number(token.replace(/\D/, ""))];
    return /^w[1-9]$/.test(token) ? token[1] : token;
  },
  /** Beside `w5` and `b5`, a lone `b` is an empty black cell, and not a black 2. */
  plainTokens(tokens) {
    const isColoured = tokens.some((token) => token.length === 2 && /[wb][1-9]/.test(token));
    return isColoured ? tokens.map((token) => (token === "b" ? "#" : token)) : tokens;
  },
  checkLink(url) {
    const type = /[?&;]type=([BX]{1,2}|U)\b/i.exec(url)?.[1].toUpperCase();
    if (type) throw addedRules(type, `type=${type}`);
  },
  unpack(type, codes, page) {
    if (type !== "T" && !/str8ts[^/]{0,300}\/|str8ts\.\w+$/i.test(page)) return undefined;
    if (type !== "T") throw addedRules(type, `the type ${type}`);
    const cells = codes.map((code) => (code < 10 ? code : (BLACK_SYMBOLS[code - 10] ?? ".")));
    return { cells: cells.join(""), played: 21 };
  },
};

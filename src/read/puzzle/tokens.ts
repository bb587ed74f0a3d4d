// Turns the ways of writing cells into one list: unbroken, spaced, in rows, or Janko's tokens.
import { type Cells, composed } from "./cells.js";
import { SIGNS } from "./shape.js";

/** What stands between the spaces, bars, brackets and quotes of a grid, in any language. */
export const GROUPS = /[^\s|│┃║╎┆!:,;/[\](){}"'`]+/g;

export function areEven(groups: readonly string[]): boolean {
  return groups.every((group) => group.length === groups[0].length);
}

/** Undoes what an editor does to cells: full-width digits, and an ellipsis for three dots. */
function charactersOf(text: string): Cells {
  if (!/[^ -~]/.test(text)) return text;
  const plain = composed(text).replace(/[…．０-９]/g, (symbol) => symbol.normalize("NFKC"));
  return /[\ud800-\udbff]/.test(plain) ? Array.from(plain) : plain;
}

/** One cell as it may be typed or exported: empty, `--`, `-1`, `05`, `5.0` or `5e+00`. */
export function plainToken(token: string): string {
  if (token.length < 2) return token || ".";
  if (/^(([._*-])\2|None|null)$/.test(token)) return ".";
  if (/^-1([.,]0*)?$/.test(token)) return "-";
  const isNumber = /^(0\d|\d\d?[.,]0*|\d(\.\d+)?e\+0[01])$/i.test(token);
  if (isNumber) return String(Number(token.replace(",", ".")));
  return SIGNS.reduce((cell, signs) => signs.plainToken(cell), token);
}

/** Whether a field is short enough for one cell. An empty one is. */
export function isShort(token: string): boolean {
  return plainToken(token).length <= 2;
}

export function cellsOfTokens(tokens: readonly string[]): Cells {
  const cells = SIGNS.reduce((all, signs) => signs.plainTokens(all), tokens).map(plainToken);
  return cells.every((cell) => cell.length === 1) ? charactersOf(cells.join("")) : cells;
}

/** The cells of a text that holds one puzzle and nothing else. Uneven groups stay as they are. */
export function cellsOfText(text: string): Cells {
  // A data frame writes a column of long numbers with ".0" after each.
  const isFloat = text.endsWith(".0") && /^(\d{16}|\d{36}|\d{81})\.0$/.test(text);
  if (isFloat) return text.slice(0, -2);
  if (!/[\s,;|/]/.test(text)) return charactersOf(text);
  const rows = withoutCode(text).split("\n");
  const unframed = rows.length > 1 ? rows.filter((row) => !/^[\s+|=*-]*$/.test(row)) : rows;
  const groups: string[] = unframed.join(" ").match(GROUPS) ?? [];
  const isPencilMarks = groups.length === 81 && !/[^1-9]/.test(groups.join(""));
  if (isPencilMarks || (groups.length > 4 && groups.every(isShort))) return cellsOfTokens(groups);
  return areEven(groups) ? charactersOf(groups.join("")) : text;
}

/** Without what a program puts around a list of cells, such as `board = array(`. */
export function withoutCode(text: string): string {
  if (!/[[{]/.test(text)) return text;
  return text
    .replace(/^[^=]{0,40}=\s*(?=[\w.]*[[{(])/, "")
    .replace(/^[a-z][\w .]{1,30}[:(]\s*(?=[[{])|, *dtype=.*/gi, "")
    .replace(/(?<=[[{,] ?)(""|'')/g, ".");
}

/** The same, without the `'` or `="…"` with which a spreadsheet is told that digits are text. */
export function cellsOfField(text: string): Cells {
  if (/^\d+$/.test(text)) return text;
  const bare = text.trim();
  return cellsOfText(/^['="]/.test(bare) ? bare.replace(/^['="]+|['"]$/g, "") : bare);
}

/** The cells of a field that is meant for a solution, unless it says that there is none. */
export function labelOfField(text: string = ""): Cells | undefined {
  const isMissing =
    text.length < 16 && /^\s*(nan|#?n\/?a|<na>|null|none|nil|unknown|[-?])?\s*$/i.test(text);
  return isMissing ? undefined : cellsOfField(text);
}

/** Whether each of a row's groups is one cell. About nine of them may be runs of pencil marks. */
export function areSpaced(groups: readonly string[]): boolean {
  if (groups.length > 3 && groups.every(isShort)) return true;
  return (
    Math.abs(groups.length - 9) < 2 && groups.slice(1).every((group) => /^[1-9]+$/.test(group))
  );
}

export function cellsOfRow(groups: readonly string[]): readonly string[] {
  return areSpaced(groups) ? groups : Array.from(charactersOf(groups.join("")));
}


// Users' text stays text: it cannot break a record, drive a terminal or become a formula.
import { withDecimals } from "../families/result.js";

/** C0 and C1 controls, Unicode's line breaks, and the marks that reorder text on screen. */
const CONTROLS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
/** A much quicker test, which nearly all text fails. */
const NOT_ASCII = /[^ -~]/;
const NAMED: Readonly<Record<string, string>> = { "\t": "\\t", "\n": "\\n", "\r": "\\r" };

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Writes each control code as `\t`, `\n`, `\r`, `\xNN` or `\uNNNN`. */
export function visible(text: string): string {
  if (!NOT_ASCII.test(text)) return text;
  return text.replace(
    CONTROLS,
    (character) => NAMED[character] ?? unicodeEscape(character).replace("u00", "x"),
  );
}

/** JSON on one line, with big integers as decimal strings and every control code escaped. */
export function jsonLine(value: object): string {
  const json = JSON.stringify(withDecimals(value));
  return NOT_ASCII.test(json) ? json.replace(CONTROLS, unicodeEscape) : json;
}

/** Text as it stands between the quotes of a JSON string. */
export function jsonText(text: string): string {
  return jsonLine([text]).slice(2, -2);
}

/** One CSV cell. A leading `'` keeps a spreadsheet from running it as a formula. */
export function csvCell(text: string): string {
  if (/^[\w.#]*$/.test(text)) return text;
  const shown = visible(text);
  const inert = /^\s*[=+\-@]/.test(shown) ? `'${shown}` : shown;
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** Text for SVG or HTML, in an element or a quoted attribute. */
export function markup(text: string): string {
  const wellFormed = visible(text).replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd");
  return wellFormed.replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

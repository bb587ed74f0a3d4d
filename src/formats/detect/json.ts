// JSON that is not simply a value on each line.
import { concat } from "../bytes.js";
import { jsonReader, openList, piecesOf } from "../json/scan.js";
import { readJson } from "../json/value.js";
import type { JsonLayout } from "../layout.js";
import { decode } from "../lines.js";
import { JSON_START } from "../text/line.js";

import { isMost, type Sample, SAMPLE_RECORDS, type Trial, tryLayout } from "./sample.js";

const OPEN_LIST = 0x5b;
const REMARK = /^\s*(#|\/\/|```)/;
/** The first item of a list of puzzles: an object, rows, or more cells than any row has. */
const LIST_ITEM = /^(\{|\[\s*(\[|"[^"]{4})|"[^"]{76}|"\w+":|\[([^,\]]*,){25})/;

/** Whether the array at `start` lists puzzles, rather than the cells or rows of one. */
function isList({ bytes, options }: Sample, start: number): boolean {
  const textAt = (from: number): string => {
    for (const piece of piecesOf(bytes, from)) {
      if (piece.type === "value") return decode(bytes.subarray(piece.start, piece.end));
    }
    return "";
  };
  if (readJson(textAt(start), options).type === "puzzle") return false;
  const item = textAt(start + 1);
  return item === "" || LIST_ITEM.test(item) || readJson(item, options).type === "puzzle";
}

function isWholeValue(line: string): boolean {
  try {
    JSON.parse(line.split("\t")[0].trim().replace(/,$/, ""));
    return true;
  } catch {
    return false;
  }
}

export function tryJson(sample: Sample): Trial<JsonLayout> | undefined {
  const { bytes, options } = sample;
  const lines = sample.lines.filter(({ text }) => !REMARK.test(text)).slice(0, SAMPLE_RECORDS);
  const opening = lines
    .slice(0, 3)
    .map(({ text }) => text.slice(0, 1000).trim())
    .join(" ");
  const isJson = JSON_START.test(opening) || /^\[\s*("[^"]*$|\])/.test(opening);
  if (lines.length === 0 || (!isJson && options.from !== "json")) return undefined;

  const start = opening[0] === "[" ? bytes.indexOf(OPEN_LIST, lines[0].start) : undefined;
  const listStart = start !== undefined && isList(sample, start) ? start : undefined;
  // Lines of JSON are read as lines, so that a damaged one cannot swallow the next.
  const isOwnLine = ({ text }: { text: string }): boolean =>
    /^[[{]/.test(text) ? isWholeValue(text) : /^[^\s"[\]{},]{16}/.test(text);
  const own = lines.filter(isOwnLine);
  const isLines =
    isJson &&
    2 * own.length >= lines.length &&
    !isMost(
      own.filter(({ text }) => text.trimEnd().endsWith(",")),
      own,
    );
  if (listStart === undefined && isLines) return undefined;
  const layout: JsonLayout = { form: "json", options, listStart };
  return tryLayout(layout, jsonReader, openList(concat([bytes]), layout));
}

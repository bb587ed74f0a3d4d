// The workbook reader unzips everything, and fills each sheet out to a rectangle. A small file can
// make either enormous, so both are measured before it runs.
import { InputError } from "../../core/errors.js";
import { MAX_WORKBOOK_BYTES, MAX_WORKBOOK_CELLS, overLimit } from "../limits.js";
import { zipEntries, type ZipEntry } from "./zip.js";

/** A row, or a cell that is not empty, with its address. */
const ADDRESSED =
  /<(?:\w{1,16}:)?(?:row|c)\s[^<>]{0,200}?\br\s*=\s*["']([A-Za-z]*)([^"'<>]*)["'][^<>]{0,200}?(\/?)>/g;
const MAX_TAG_LENGTH = 1000;
/** An empty row costs the reader about as much as this many cells. */
const ROW_COST = 8;

function tooLarge(): InputError {
  return new InputError(
    `unzipped, the workbook is ${overLimit(MAX_WORKBOOK_BYTES)}; save it as CSV`,
  );
}

export function columnNumber(letters: string): number {
  return Array.from(letters).reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0);
}

async function cellsSpanned(entry: ZipEntry): Promise<number> {
  const decoder = new TextDecoder();
  let [rows, columns, size, tail] = [0, 0, 0, ""];
  for await (const chunk of entry.unpack()) {
    if ((size += chunk.length) > entry.size) {
      throw new InputError("the workbook unzips to more than it claims; save it again, or as CSV");
    }
    const text = tail + decoder.decode(chunk, { stream: true });
    for (const [, letters, row, isEmpty] of text.matchAll(ADDRESSED)) {
      rows = Math.max(rows, Number(row) || Infinity);
      if (!isEmpty) columns = Math.max(columns, columnNumber(letters));
    }
    tail = text.slice(-MAX_TAG_LENGTH);
  }
  return rows * (columns + ROW_COST);
}

/** @throws InputError unless the zip file is a workbook within the limits. */
export async function checkWorkbook(bytes: Uint8Array): Promise<void> {
  const entries = zipEntries(bytes);
  if (!entries.some(({ name }) => name === "xl/workbook.xml")) {
    throw new InputError("this zip file is no xlsx workbook; unzip it, or save it as xlsx or CSV");
  }
  if (entries.reduce((sum, { size }) => sum + size, 0) > MAX_WORKBOOK_BYTES) throw tooLarge();
  let cells = 0;
  for (const entry of entries) cells += await cellsSpanned(entry);
  if (cells > MAX_WORKBOOK_CELLS) {
    const limit = MAX_WORKBOOK_CELLS.toLocaleString("en");
    throw new InputError(`the sheets span over ${limit} cells, the limit; delete the stray ones`);
  }
}

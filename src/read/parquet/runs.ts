// Checks the run lengths in a page. hyparquet trusts them, so a damaged one would fill the memory.
import type { ColumnDecoder, PageHeader } from "hyparquet/src/types.js";
import { getMaxDefinitionLevel, getMaxRepetitionLevel } from "hyparquet/src/schema.js";
import { readVarInt } from "hyparquet/src/thrift.js";

/** A writer may fill up its last block of packed values. */
const PADDING = 2048;
const LENGTH_BYTES = 4;

/** @throws Error unless the runs that begin at `start`, with values of `width` bits, hold about `most` or fewer. */
function checkRuns(view: DataView, start: number, end: number, width: number, most: number): void {
  const reader = { view, offset: start };
  for (let left = most; left > 0 && reader.offset < end;) {
    const header = readVarInt(reader);
    const isPacked = header % 2 !== 0;
    const count = (header >>> 1) * (isPacked ? 8 : 1);
    reader.offset += Math.ceil(((isPacked ? count : 1) * width) / 8);
    if ((left -= count) < -PADDING) throw new Error("a run is longer than its page");
  }
}

/** The page is uncompressed. It has repetition levels, definition levels, and then values. */
export function checkPageRuns(view: DataView, header: PageHeader, decoder: ColumnDecoder): void {
  const { data_page_header: v1, data_page_header_v2: v2 } = header;
  const { num_values: most, encoding } = (v2 ?? v1)!;
  let at = 0;
  function checkNext(width: number, length: number | undefined): void {
    const start = length === undefined ? at + LENGTH_BYTES : at;
    at = start + (length ?? view.getUint32(at, true));
    checkRuns(view, start, at, width, most);
  }
  for (const [highest, length] of [
    [getMaxRepetitionLevel(decoder.schemaPath), v2?.repetition_levels_byte_length],
    [getMaxDefinitionLevel(decoder.schemaPath), v2?.definition_levels_byte_length],
  ] as const) {
    if (highest > 0) checkNext(32 - Math.clz32(highest), length);
  }
  if (at === view.byteLength) return;
  if (encoding === "RLE") checkNext(1, undefined);
  else if (encoding.endsWith("_DICTIONARY"))
    checkRuns(view, at + 1, view.byteLength, view.getUint8(at), most);
}

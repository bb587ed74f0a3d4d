// Reads one column of a row group, a page at a time. hyparquet's own readers hold the whole group,
// which is often a million rows, so this calls its decoders directly.
import crc32 from "crc-32";
import { compressors } from "hyparquet-compressors";
import { parquetHeader, readPage } from "hyparquet/src/column.js";
import { convert } from "hyparquet/src/convert.js";
import { decompressPage } from "hyparquet/src/datapage.js";
import type {
  ColumnDecoder,
  ColumnMetaData,
  DecodedArray,
  PageHeader,
  PageResult,
  SchemaTree,
} from "hyparquet/src/types.js";
import { concat, viewOf } from "../bytes.js";
import { MAX_PAGE_BYTES, overLimit } from "../limits.js";
import type { Stored } from "../stored.js";
import { exactText, PARSERS } from "./exact.js";
import { checkPageRuns } from "./runs.js";

/** Room for a page's header, whose length is not stated. */
const HEADER_BYTES = 2 ** 16;

/** The same value as a number, if one can hold it. */
function exactNumber(value: bigint): number | bigint {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

async function* packedPages(
  file: Stored,
  chunk: ColumnMetaData,
): AsyncGenerator<[PageHeader, Uint8Array]> {
  let at = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
  const end = at + Number(chunk.total_compressed_size);
  if (!(at > 0 && end <= file.size)) throw new Error("it lies outside the file");
  while (at < end) {
    const start = await file.read(at, Math.min(end, at + HEADER_BYTES));
    const reader = { view: viewOf(start), offset: 0 };
    const header = parquetHeader(reader);
    const length = reader.offset + header.compressed_page_size;
    if (!(length >= reader.offset && at + length <= end)) throw new Error("a page is too long");
    if (Math.max(length, header.uncompressed_page_size) > MAX_PAGE_BYTES)
      throw new Error(`a page is ${overLimit(MAX_PAGE_BYTES)}`);
    const whole = length <= start.length ? start : await file.read(at, at + length);
    const bytes = whole.subarray(reader.offset, length);
    if (header.crc !== undefined && header.crc !== crc32.buf(bytes))
      throw new Error("a page's checksum is wrong");
    yield [header, bytes];
    at += length;
  }
}

/** The second version of a data page leaves its levels uncompressed, and perhaps its values too. */
function unpack(bytes: Uint8Array, header: PageHeader, { codec }: ColumnMetaData): Uint8Array {
  const { data_page_header_v2: v2, uncompressed_page_size: length } = header;
  const levels = v2 ? v2.repetition_levels_byte_length + v2.definition_levels_byte_length : 0;
  if (v2?.is_compressed === false || length === levels) return bytes.subarray(0, length);
  const rest = decompressPage(bytes.subarray(levels), length - levels, codec, compressors);
  return levels === 0 ? rest : concat([bytes.subarray(0, levels), rest]);
}

/**
 * `schemaPath` leads from the schema's root to the column.
 * @throws Error if a page is damaged, or of a kind that is not read.
 */
export async function* pagesOf(
  file: Stored,
  chunk: ColumnMetaData,
  schemaPath: SchemaTree[],
): AsyncGenerator<PageResult> {
  const { element, path: pathInSchema } = schemaPath.at(-1)!;
  const write = exactText(schemaPath);
  const written = (values: DecodedArray): DecodedArray =>
    write ? Array.from(values as ArrayLike<number>, write) : values;
  const decoder: ColumnDecoder = {
    pathInSchema,
    type: chunk.type,
    element: write ? { ...element, converted_type: undefined } : element,
    schemaPath,
    codec: "UNCOMPRESSED",
    parsers: PARSERS,
  };
  let dictionary: DecodedArray | undefined;
  let left = Number(chunk.num_values);
  for await (const [header, packed] of packedPages(file, chunk)) {
    const view = viewOf(unpack(packed, header, chunk));
    const plain = { ...header, compressed_page_size: view.byteLength };
    const decode = (): PageResult => readPage({ view, offset: 0 }, plain, decoder, dictionary, 0);
    const data = header.data_page_header_v2 ?? header.data_page_header;
    if (!data) {
      const values = written(convert(decode().data!, decoder));
      // Otherwise each use of a value would make a new bigint.
      dictionary = values instanceof BigInt64Array ? Array.from(values, exactNumber) : values;
      continue;
    }
    if ((left -= data.num_values) < 0) throw new Error("it has too many values");
    checkPageRuns(view, header, decoder);
    const page = decode();
    const isCoded = data.encoding.endsWith("_DICTIONARY");
    if (isCoded && (!dictionary || (page.data as unknown[]).includes(undefined)))
      throw new Error("a value is not in its dictionary");
    yield isCoded ? page : { ...page, data: written(page.data!) };
  }
}

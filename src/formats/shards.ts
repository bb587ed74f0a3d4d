import { InputError } from "../core/errors.js";
import { countLines } from "./bytes.js";
import { cutRecords } from "./cutter.js";
import { settle } from "./detect/settle.js";
import { openList } from "./json/scan.js";
import type { KnuthLayout } from "./layout.js";
import { MAX_KNUTH_BYTES } from "./limits.js";
import { type Chunks, Peeker, readWhole } from "./stream/chunks.js";
import { openInput } from "./stream/open.js";
import type { LineCounter, ReadOptions, Shard } from "./types.js";

function isKnuth(name: string, { kind = "auto", from }: ReadOptions): boolean {
  return kind === "cover" || (kind === "auto" && from === undefined && /\.dlx(\.gz)?$/i.test(name));
}

async function* cutInput(
  source: Chunks,
  name: string,
  options: ReadOptions,
  lineCounter: LineCounter,
): AsyncGenerator<Shard> {
  const { isZip, chunks } = await openInput(source);
  if (isZip) {
    const { cutWorkbook } = await import("./xlsx/workbook.js");
    return yield* cutWorkbook(chunks, options);
  }
  if (options.from === "xlsx") {
    throw new InputError("this is text, not an xlsx workbook; leave out --from xlsx");
  }
  if (isKnuth(name, options)) {
    const layout: KnuthLayout = { form: "knuth", options };
    const bytes = await readWhole(chunks, MAX_KNUTH_BYTES, "the problem");
    return yield* bytes.length > 0 ? [{ layout, bytes, line: 1, offset: 0 }] : [];
  }
  const input = new Peeker(chunks);
  const layout = await settle(input, options, /\.[ct]sv(\.gz)?$/i.test(name));
  if (layout.form === "json") openList(input.head, layout);
  yield* cutRecords(input.replay(), layout, lineCounter);
}

/**
 * Unpacks and decodes an input, settles its form, and cuts it at record boundaries. An empty chunk
 * means that the source has paused, and brings out every whole record so far. Apart from that,
 * neither the layout nor the bytes depend on how the input is chunked. Counting lines is the
 * one pass over every byte, so a caller may bring a faster `lineCounter`.
 * @throws InputError if the input cannot be read, or passes a limit.
 */
export async function* cutShards(
  chunks: AsyncIterable<Uint8Array>,
  name: string | undefined,
  options: ReadOptions,
  lineCounter: LineCounter = countLines,
): AsyncGenerator<Shard> {
  const source = chunks[Symbol.asyncIterator]();
  const { kind, from, column, solutionColumn, sheet, variant, box, symbols } = options;
  const own = { kind, from, column, solutionColumn, sheet, variant, box, symbols };
  try {
    yield* cutInput({ [Symbol.asyncIterator]: () => source }, name ?? "", own, lineCounter);
  } finally {
    await source.return?.();
  }
}

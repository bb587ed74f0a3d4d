import { errorData, errorFrom, InputError, worded } from "../../core/errors.js";
import { Random } from "../../core/random.js";
import { range } from "../../core/range.js";
import { type Puzzle, shufflePuzzle } from "../../families/index.js";
import { chunksOf } from "../../library/batch.js";
import { ByteSource } from "../../node/sources.js";
import { concat } from "../../read/bytes.js";
import { readerFor } from "../../read/puzzle/shape.js";
import { loadReader } from "../../read/read.js";
import type { PuzzleRecord } from "../../read/types.js";
import { jsonLine } from "../../write/escape.js";
import { puzzleColumn } from "../../write/text.js";
import type { Settings } from "./settings.js";

const LINES_PER_CHUNK = 4096;

/** The input that every solver gets for one file. */
export interface Workload {
  readonly title: string;
  /** The file's records, before shuffling. */
  readonly records: readonly (PuzzleRecord & { line: number })[];
  readonly bytes: Uint8Array;
  /** A name that tells the form of those bytes. */
  readonly name: string;
  /** The different puzzles, before they were repeated and shuffled. */
  readonly sample: readonly Puzzle[];
  /** For each puzzle in the bytes, which of the sample it came from. */
  readonly origins: readonly number[];
}

async function readAll(
  source: ByteSource,
): Promise<{ records: Workload["records"]; bytes: Uint8Array }> {
  const records: (PuzzleRecord & { line: number })[] = [];
  const parts: Uint8Array[] = [];
  try {
    for await (const shard of source.open()) {
      parts.push(shard.bytes);
      for (const entry of (await loadReader(shard.layout))(shard)) {
        if (entry.type === "invalid") throw new InputError(worded(entry.fault, "command"));
        if (entry.type === "puzzle") records.push(entry);
      }
    }
    if (records.length === 0) throw new InputError("no puzzle found");
  } catch (error) {
    throw error instanceof InputError ? errorFrom(errorData(error, source.title)) : error;
  }
  return { records, bytes: concat(parts) };
}

function asLines(puzzles: Iterable<Puzzle>, asJson: boolean): Uint8Array {
  const chunks: Uint8Array[] = [];
  const lines: string[] = [];
  const flush = (): number => chunks.push(Buffer.from(lines.splice(0).join("")));
  for (const puzzle of puzzles) {
    const fields = puzzle.fields();
    if (lines.push(`${asJson ? jsonLine(fields) : fields.puzzle}\n`) === LINES_PER_CHUNK) flush();
  }
  flush();
  return concat(chunks);
}

/** Shuffles the order of the puzzles, and each by its symmetries, so that no solver is lucky. */
export async function loadWorkload(
  source: ByteSource,
  title: string,
  settings: Settings,
): Promise<Workload> {
  const { records, bytes } = await readAll(source);
  const all = records.map(({ puzzle }) => puzzle);
  if (readerFor(all[0].kind)?.forms)
    return { title, records, bytes, name: "input.dlx", sample: all, origins: [0] };

  const sample = new Random(settings.seed).shuffled(all).slice(0, settings.sample);
  const random = new Random(settings.seed, 1);
  const origins = range(settings.repeat).flatMap(() => random.shuffled(range(sample.length)));
  function* shuffles(): Generator<Puzzle> {
    for (const origin of origins) yield shufflePuzzle(sample[origin], random);
  }
  const needsJson = sample.some((puzzle) => {
    const fields = puzzle.fields();
    return puzzle.kind !== sample[0].kind || puzzleColumn(fields) !== fields.puzzle;
  });
  const name = needsJson ? "input.jsonl" : "input.txt";
  return { title, records, bytes: asLines(shuffles(), needsJson), name, sample, origins };
}

export function sourceOf({ name, title, bytes }: Workload): ByteSource {
  return new ByteSource(name, title, () => chunksOf(bytes), {});
}

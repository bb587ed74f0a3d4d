// One file's puzzles, and the shuffled copies of them that the solvers get.
import { createHash } from "node:crypto";
import { errorData, errorFrom, InputError, worded } from "../../core/errors.js";
import { Random } from "../../core/random.js";
import { range } from "../../core/range.js";
import { dataOf, type Kind, type Puzzle, shufflePuzzle } from "../../families/index.js";
import type { ByteSource } from "../../node/sources.js";
import { concat } from "../../read/bytes.js";
import { readerFor } from "../../read/puzzle/shape.js";
import { loadReader } from "../../read/read.js";
import type { FormName } from "../../read/types.js";
import { jsonLine } from "../../write/escape.js";
import { puzzleColumn } from "../../write/text.js";
import { heed } from "./heed.js";
import type { Settings } from "./settings.js";

const LINES_PER_CHUNK = 4096;
/** A list is repeated past this size only on request. */
const MOST_BYTES = 2 ** 27;

export interface Entry {
  readonly puzzle: Puzzle;
  readonly line: number;
  readonly note?: string;
}

/** An exact-cover problem fills its file, and has no shuffles. */
interface Problem {
  readonly bytes: Uint8Array;
  /** Some forms are known by their extension. */
  readonly name: string;
}

const EXTENSIONS: Partial<Record<FormName, string>> = { xc: "xc", sets: "ec" };

async function readAll(source: ByteSource): Promise<{ entries: Entry[]; problem?: Problem }> {
  const entries: Entry[] = [];
  const parts: Uint8Array[] = [];
  let extension: string | undefined;
  try {
    for await (const shard of source.open()) {
      parts.push(shard.bytes);
      extension = EXTENSIONS[shard.layout.form];
      for (const entry of (await loadReader(shard.layout))(shard)) {
        if (entry.type === "invalid")
          throw new InputError(worded({ line: entry.line, ...entry.fault }, "command"));
        if (entry.type === "puzzle") entries.push(entry);
      }
    }
    if (entries.length === 0) throw new InputError("no puzzle found");
  } catch (error) {
    throw error instanceof InputError ? errorFrom(errorData(error, source.title)) : error;
  }
  if (!readerFor(entries[0].puzzle.kind)?.forms) return { entries };
  return { entries, problem: { bytes: concat(parts), name: `input.${extension ?? "dlx"}` } };
}

export class Workload {
  /** A file name that tells the form of the copies. */
  readonly name: string;
  /** The kind of all its puzzles, unless each line names its own. */
  readonly kind: Kind | undefined;
  /** For each puzzle of the copies so far, the entry that it came from. */
  readonly origins: number[] = [];
  private readonly needsJson: boolean;
  private readonly random: Random;
  private bytes: Uint8Array = new Uint8Array();
  private built: object | undefined;
  /** The length of so many copies. */
  private readonly lengths = [0];

  static async load(source: ByteSource, title: string, settings: Settings): Promise<Workload> {
    const { entries, problem } = await readAll(source);
    const sample = new Random(settings.seed).shuffled(entries).slice(0, settings.sample);
    return new Workload(title, sample, settings.seed, problem);
  }

  private constructor(
    readonly title: string,
    /** In random order, so that the first few are a fair sample. */
    readonly entries: readonly Entry[],
    seed: number,
    readonly problem?: Problem,
  ) {
    this.random = new Random(seed, 1);
    this.needsJson = entries.some(({ puzzle }) => {
      const fields = puzzle.fields();
      return puzzle.kind !== entries[0].puzzle.kind || puzzleColumn(fields) !== fields.puzzle;
    });
    this.kind = this.needsJson ? undefined : entries[0].puzzle.kind;
    this.name = problem?.name ?? (this.needsJson ? "input.jsonl" : "input.txt");
  }

  /** The same for the same puzzles, whatever their order, their notes or their file. */
  digest(): string {
    const hash = createHash("sha256");
    const parts = this.problem
      ? [this.problem.bytes]
      : this.entries.map(({ puzzle }) => this.lineOf(puzzle)).sort();
    for (const part of parts) hash.update(part);
    return hash.digest("hex").slice(0, 16);
  }

  /** Known once there is a copy. */
  get mostCopies(): number {
    return Math.max(1, Math.floor(MOST_BYTES / (this.problem?.bytes.length ?? this.lengths[1])));
  }

  /**
   * Each copy is shuffled anew, in order and by every puzzle's symmetries, so that no solver is
   * lucky. More copies begin with the bytes of fewer. A problem comes only once.
   */
  async copies(count: number, signal: AbortSignal): Promise<Uint8Array> {
    const { entries, random, lengths, origins, problem } = this;
    if (problem) {
      while (origins.length < count) origins.push(0);
      return problem.bytes;
    }
    if (count < lengths.length) return this.bytes.subarray(0, lengths[count]);
    const chunks = [this.bytes];
    const lines: string[] = [];
    const flush = (): number => chunks.push(Buffer.from(lines.splice(0).join("")));
    for (let length = this.bytes.length; lengths.length <= count; lengths.push(length)) {
      for (const origin of random.shuffled(range(entries.length))) {
        const line = this.lineOf(shufflePuzzle(entries[origin].puzzle, random));
        origins.push(origin);
        length += Buffer.byteLength(line);
        if (lines.push(line) < LINES_PER_CHUNK) continue;
        flush();
        await heed(signal);
      }
    }
    flush();
    return (this.bytes = concat(chunks));
  }

  /** A puzzle as a program would pass it to the library: as text, or a problem that it has built. */
  inputOf(puzzle: Puzzle): unknown {
    if (this.problem) return (this.built ??= { packed: dataOf(puzzle), data: [] });
    return this.needsJson ? puzzle.fields() : puzzle.fields().puzzle;
  }

  private lineOf(puzzle: Puzzle): string {
    return `${this.needsJson ? jsonLine(puzzle.fields()) : puzzle.fields().puzzle}\n`;
  }
}

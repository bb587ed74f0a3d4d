// The stage of an audit that sees every record in order: it counts, chooses the sample, keeps the first
// failures, and finishes the results.
import type { RecordPlace } from "../../commands/audit.js";
import type { Format } from "../../commands/command.js";
import { Random } from "../../core/random.js";
import { VERDICTS } from "../../core/result.js";
import type { Shard } from "../../read/types.js";
import type { Mark } from "../../run/marks.js";
import { type Output, sliceShard } from "../../run/task.js";
import { csvCell, jsonLine, visible } from "../../write/escape.js";
import { Copy } from "./copy.js";
import { Duplicates } from "./duplicates.js";
import { FAULTS, placeText } from "./faults.js";
import type { AuditSelector } from "./options.js";
import type { AuditCounts, AuditFailure, FaultName } from "./summary.js";

/** Of each fault. */
export const FAILURES_KEPT = 4;
/** A larger record is no grid, and has only its place and its reason among the failures. */
const MAX_FAILURE_BYTES = 2 ** 18;

export interface KeptFailure {
  readonly failure: AuditFailure;
  readonly record?: Shard;
}

interface TallyOptions {
  readonly format: Format;
  readonly only?: readonly AuditSelector[];
  readonly sample: number;
  readonly seed: number;
}

const decoder = new TextDecoder();

export function emptyCounts(): AuditCounts {
  const verdicts = Object.fromEntries(VERDICTS.map((verdict) => [verdict, 0]));
  return { records: 0, clean: 0, verdicts, wrongLabels: 0, duplicates: 0, leaks: 0 } as AuditCounts;
}

/** A copy, so that the rest of the shard is not kept alive. */
function recordAt(mark: Mark, shard: Shard): Shard {
  const record = sliceShard(shard, mark);
  return { ...record, bytes: new Uint8Array(record.bytes) };
}

/** In each format, `duplicateOf` ends the result. */
function withDuplicateOf(result: string, first: RecordPlace, format: Format): string {
  if (format === "jsonl") return `${result.slice(0, -2)},"duplicateOf":${jsonLine(first)}}\n`;
  if (format === "csv") return `${result.slice(0, -1)}${csvCell(jsonLine(first))}\n`;
  const before = result.endsWith("\t-\n") ? result.slice(0, -2) : `${result.slice(0, -1)}; `;
  return `${before}duplicate of ${visible(placeText(first))}\n`;
}

export class Tally {
  readonly files: ({ file?: string } & AuditCounts)[] = [];
  /** By the number of givens. */
  readonly givens: number[] = [];
  readonly failures: KeptFailure[] = [];
  /** Each is one record. Every unique grid is as likely to be among them. */
  readonly sample: Shard[] = [];
  readonly copy = new Copy();
  exactOnly = 0;
  /** Whether the sample may hold any but classic Sudoku. */
  hasOtherGrids = false;
  private readonly duplicates = new Duplicates();
  private readonly random: Random;
  private readonly failureCounts = new Map<FaultName, number>();
  private uniqueGrids = 0;

  constructor(private readonly options: TallyOptions) {
    this.random = new Random(options.seed);
  }

  /** Takes the next output of the run, and gives what is to be written of it. */
  sift(output: Output): Output {
    if (this.options.format === "input") this.copy.admit(output);
    return this.duplicates.sift(output, (mark) => this.take(mark, output));
  }

  private take(mark: Mark, output: Output): string | undefined {
    const { format, only } = this.options;
    const { files } = this.duplicates;
    const own = files.length - 1;
    const counts = (this.files[own] ??= { file: output.file, ...emptyCounts() });
    const { verdict = "undecided", label, givens } = mark;
    const first = this.duplicates.firstOf(mark);
    const repeat = first && (first.file === own ? "duplicate" : "leak");
    const duplicateOf = first && { file: files[first.file].name, line: first.line };
    const isClean = verdict === "unique" && label !== "wrong" && !first;

    counts.records++;
    counts.verdicts[verdict]++;
    if (isClean) counts.clean++;
    if (label === "wrong") counts.wrongLabels++;
    if (repeat) counts[`${repeat}s`]++;
    if (mark.keyType === "data") this.exactOnly++;
    if (givens >= 0) this.givens[givens] = (this.givens[givens] ?? 0) + 1;
    if (givens >= 0 && verdict === "unique") this.offer(mark, output.origin!.shard);
    if (!isClean) this.keep(mark, output, repeat, duplicateOf);

    const isSelected =
      !only ||
      only.includes(verdict) ||
      (isClean && only.includes("clean")) ||
      (repeat && only.includes(repeat)) ||
      (label && only.includes(label));
    if (!isSelected) return "";
    if (!duplicateOf && format !== "input") return undefined;
    const result = output.bytes.subarray(mark.resultStart, mark.resultEnd);
    if (format === "input") return this.copy.item(result);
    return withDuplicateOf(decoder.decode(result), duplicateOf!, format);
  }

  /** Reservoir sampling. */
  private offer(mark: Mark, shard: Shard): void {
    this.hasOtherGrids ||= mark.keyType !== "digits";
    const seen = this.uniqueGrids++;
    const place = seen < this.options.sample ? seen : this.random.below(seen + 1);
    if (place < this.options.sample) this.sample[place] = recordAt(mark, shard);
  }

  private keep(mark: Mark, output: Output, repeat?: FaultName, duplicateOf?: RecordPlace): void {
    const { line, verdict, label } = mark;
    const faults = [verdict, label, repeat].filter((word) => word! in FAULTS) as FaultName[];
    const counts = this.failureCounts;
    for (const fault of faults) counts.set(fault, (counts.get(fault) ?? 0) + 1);
    if (faults.every((fault) => counts.get(fault)! > FAILURES_KEPT)) return;
    const isSmall = mark.end - mark.start <= MAX_FAILURE_BYTES;
    this.failures.push({
      failure: { file: output.file, line, verdict, reason: mark.reason, duplicateOf, faults },
      record: isSmall ? recordAt(mark, output.origin!.shard) : undefined,
    });
  }
}

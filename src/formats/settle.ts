// Reads as much of a stream as the sniffer needs.
import { countLines, endOfLines } from "./bytes.js";
import { FORMS, loadForm, mayBeCsv } from "./forms/index.js";
import { mayBeItems } from "./forms/knuth.js";
import { mayBeGame } from "./forms/sadman.js";
import { MIB } from "./limits.js";
import { readerOf, sampleOf } from "./read.js";
import { checkSample, SAMPLE_RECORDS, sniff, type Trial } from "./sniff.js";
import type { Peeker } from "./stream.js";
import type { Layout, ReadOptions, Sample } from "./types.js";

export interface SniffedInput {
  readonly input: Peeker;
  readonly layout: Layout;
}

/** Fixed sizes keep the outcome apart from how the bytes arrive. */
const SAMPLE_BYTES = [MIB / 32, MIB / 4, 2 * MIB];

/** At a pause, what looks like a bad record may be the first rows of a grid, or half of a value. */
function holdsRecord({ layout, records, fit }: Trial, sample: Sample): boolean {
  if (FORMS[layout.form]!.isProblem) return sample.lines.length > 1;
  if (mayBeItems(sample) || mayBeGame(sample)) return false;
  if (fit > 0) return true;
  if (layout.form === "grid" || layout.form === "json") {
    return records.length > 1 || records[0]?.end < sample.bytes.length;
  }
  return records.some(({ start, end }) => end - start > 40);
}

/** @throws InputError if the sample is of a kind that no verdict should come from. */
export async function sniffStream(
  input: Peeker,
  name: string,
  options: ReadOptions,
): Promise<Trial> {
  for (let stage = 0; ;) {
    const wanted = SAMPLE_BYTES[stage];
    await input.fill(wanted + 1);
    const isFull = input.head.length > wanted;
    const head = input.head.subarray(0, wanted);
    const isWhole = input.hasEnded && !isFull;
    // A line that fills the sample is cut short, since minified JSON has no other end.
    const isUncut = isWhole || (isFull && endOfLines(head) < wanted / 2);
    const sample = sampleOf(isUncut ? head : head.subarray(0, endOfLines(head)), name, options);
    const mayBeTable = mayBeCsv(sample);
    if (mayBeTable) await loadForm("csv");
    const trial = sniff(sample, readerOf, mayBeTable);
    const isPlenty = trial.records.length === SAMPLE_RECORDS || FORMS[trial.layout.form]!.isProblem;
    if (isFull && !isPlenty && ++stage < SAMPLE_BYTES.length) continue;
    // Waiting through a pause would leave whoever types a puzzle with no answer.
    if (!isFull && !isWhole && !holdsRecord(trial, sample)) continue;
    checkSample(sample, trial);
    if (isFull || isWhole) return trial;
    return { ...trial, layout: { ...trial.layout, pausedAt: countLines(sample.bytes) } };
  }
}

// Reads as much of a stream as the sniffer needs.
import { InputError } from "../core/errors.js";
import { concat, countLines, endOfLines } from "./bytes.js";
import { FORMS, isProblem, loadForm, mayBeCsv } from "./forms/index.js";
import { openList } from "./forms/json.js";
import { MIB } from "./limits.js";
import { UNREAD_BLOCK } from "./puzzle/cells.js";
import { type Origin, readerOf, sampleOf } from "./read.js";
import { isRecord } from "./record.js";
import { sniff } from "./sniff.js";
import type { Peeker } from "./stream.js";
import type { Entry, InputRecord, Layout, Sample } from "./types.js";

export interface SniffedInput {
  readonly input: Peeker;
  readonly layout: Layout;
  /** The first few. */
  readonly records: readonly (Entry & InputRecord)[];
}

/** Fixed sizes keep the outcome apart from how the bytes arrive. */
const SAMPLE_BYTES = [MIB / 32, MIB / 4, 2 * MIB];
const SAMPLE_RECORDS = 100;
/** With so many skipped lines for each record, the records are likelier an accident. */
const MOST_PROSE = 150;

/** The first records, and how many lines among them are neither comments nor frames. */
function survey(layout: Layout, sample: Sample): Pick<SniffedInput, "records"> & { prose: number } {
  const records: (Entry & InputRecord)[] = [];
  const bytes = openList(concat([sample.bytes]), layout);
  const isWords = ({ start }: Entry): boolean => /\w/.test(String.fromCharCode(bytes[start]));
  let prose = 0;
  for (const entry of isProblem(layout) ? [] : readerOf(layout)({ bytes, line: 1 })) {
    if (entry.type === "skipped" && isWords(entry)) prose++;
    if (isRecord(entry) && records.push(entry) === SAMPLE_RECORDS) break;
  }
  return { records, prose };
}

/** At a pause, what looks like a record may be the first rows of a grid or a matrix, or half of a value. */
function holdsRecord(layout: Layout, records: SniffedInput["records"], sample: Sample): boolean {
  const { bytes, lines } = sample;
  if (isProblem(layout)) return lines.length > 1;
  if (Object.values(FORMS).some((form) => form?.mayBegin?.(sample))) return false;
  const text = { bytes: openList(concat([bytes]), layout), line: 1 };
  const whole = FORMS[layout.form]!.endOfRecords?.(text, layout, true) ?? bytes.length;
  const isSure = ({ type, start, end }: Entry): boolean =>
    end <= whole && (type === "puzzle" || layout.form === "json" || end - start > 40);
  return records.some(isSure);
}

/** @throws InputError if the sample is of a kind that no verdict should come from. */
export async function sniffStream(input: Peeker, origin: Origin): Promise<SniffedInput> {
  for (let stage = 0; ;) {
    const wanted = SAMPLE_BYTES[stage];
    await input.fill(wanted + 1);
    const isFull = input.head.length > wanted;
    const head = input.head.subarray(0, wanted);
    const isWhole = input.hasEnded && !isFull;
    // A line that fills the sample is cut short, since minified JSON has no other end.
    const isUncut = isWhole || (isFull && endOfLines(head) < wanted / 2);
    const sample = sampleOf(isUncut ? head : head.subarray(0, endOfLines(head)), origin);
    const mayBeTable = mayBeCsv(sample);
    if (mayBeTable) await loadForm("csv");
    const layout = sniff(sample, mayBeTable);
    const { records, prose } = survey(layout, sample);
    const isPlenty =
      records.length === SAMPLE_RECORDS || isProblem(layout) || layout.form === "grid";
    if (isFull && !isPlenty && ++stage < SAMPLE_BYTES.length) continue;
    // Waiting through a pause would leave whoever types a puzzle with no answer.
    if (!isFull && !isWhole && !holdsRecord(layout, records, sample)) continue;
    if (records.length > 0 && prose >= MOST_PROSE * records.length && !origin.options.from) {
      const value = layout.form === "grid" ? "grid" : "lines";
      throw new InputError(
        `line ${records[0].line} may be a puzzle, but ${prose} other lines are not, so this is likely another form`,
        { option: "from", value, effect: "reads it all the same" },
      );
    }
    // With so many maps, a puzzle that has none near it has one further off.
    const maps = records.filter(
      (record) => record.type === "invalid" && record.fault.cause === UNREAD_BLOCK,
    );
    if (layout.form === "grid" && 3 * maps.length > records.length)
      throw new InputError(UNREAD_BLOCK);
    const pausedAt = isFull || isWhole ? undefined : countLines(sample.bytes);
    return { input, layout: { ...layout, pausedAt }, records };
  }
}

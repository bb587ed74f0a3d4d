import { recordFields } from "../../batch/result.js";
import { InputError } from "../../core/errors.js";
import { invalid, isRecord } from "../../formats/record.js";
import { cutShards } from "../../formats/shards.js";
import { loadReader, readPuzzle } from "../../formats/read.js";
import type { InputRecord, ReadOptions } from "../../formats/types.js";
import { chunksOf } from "../../library/batch.js";
import type { Ask, Reading } from "../messages.js";
import { dataOf } from "../puzzle-data.js";

/** Up to the first puzzle, and far enough to tell whether it is alone. */
async function firstRecords(text: string, options: ReadOptions): Promise<InputRecord[]> {
  const records: InputRecord[] = [];
  try {
    for await (const shard of cutShards(chunksOf(text), undefined, options)) {
      for (const entry of (await loadReader(shard.layout))(shard)) {
        if (!isRecord(entry) || records.push(entry) === 1) continue;
        if (records[0].type === "puzzle" || entry.type === "puzzle") return records;
      }
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    records.push(invalid(error.message));
  }
  return records;
}

/** Reads the first puzzle of a text in any form. */
export async function* read({ text, options }: Ask<"read">): AsyncGenerator<Reading> {
  const records = await firstRecords(text, options);
  const found = records.find(({ type }) => type === "puzzle");
  const record = found ?? records[0] ?? readPuzzle(text, options);
  if (record.type === "invalid") return yield { reason: record.reason };
  const { puzzle, note, label } = record;
  const warnings = [...(record.warnings ?? [])];
  if (label && !puzzle.accepts(label)) {
    warnings.push(`The solution in the text is wrong: ${recordFields(record)[1].labelReason}.`);
  }
  yield { puzzle: dataOf(puzzle), note, warnings, isList: records.length > 1 };
}

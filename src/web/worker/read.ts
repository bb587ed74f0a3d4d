// The first puzzle of a text or a file, in any form.
import { recordFields } from "../../batch/result.js";
import { InputError } from "../../core/errors.js";
import { MIB } from "../../formats/limits.js";
import { loadReader, readPuzzle } from "../../formats/read.js";
import { invalid, isRecord } from "../../formats/record.js";
import { decode } from "../../formats/text.js";
import type { InputRecord } from "../../formats/types.js";
import { describePuzzle } from "../../report/draw/picture.js";
import type { FirstPuzzle, ListFile } from "../jobs.js";
import type { PuzzleEntry } from "../model/link.js";
import { isReadAs, readOptionsFor } from "../model/read-as.js";
import { textOf } from "../model/setting.js";
import { dataOf } from "../puzzle-data.js";
import { withoutFlags } from "./flags.js";
import { sourcesOf } from "./sources.js";

/** A text box is slow with more. */
const MAX_TEXT_BYTES = MIB;

type Found = InputRecord & { readonly bytes?: Uint8Array };

/** Up to the first puzzle, and far enough to tell whether it is alone. */
async function firstRecords(file: ListFile): Promise<Found[]> {
  const records: Found[] = [];
  try {
    for (const source of (await sourcesOf(file)).sources) {
      for await (const shard of source.open()) {
        for (const entry of (await loadReader(shard.layout))(shard)) {
          if (!isRecord(entry) || records.push({ ...entry, bytes: shard.bytes }) === 1) continue;
          if (records[0].type === "puzzle" || entry.type === "puzzle") return records;
        }
      }
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    records.push(invalid(error.message));
  }
  return records;
}

/** @throws InputError if the text holds no puzzle. */
export async function* read({ text, readAs }: PuzzleEntry): AsyncGenerator<FirstPuzzle> {
  const records = await firstRecords({ file: new Blob([text]), readAs });
  const found = records.find(({ type }) => type === "puzzle");
  const record = found ?? records[0] ?? readPuzzle(text, readOptionsFor(readAs));
  if (record.type === "invalid") throw new InputError(record.reason);
  const { puzzle, note, label } = record;
  const warnings = (record.warnings ?? []).map(withoutFlags);
  if (label && !puzzle.accepts(label)) {
    warnings.push(`The solution in the text is wrong: ${recordFields(record)[1].labelReason}.`);
  }
  if (!isReadAs(puzzle, readAs)) {
    warnings.push(`The text names its own rules, so it is read as ${describePuzzle(puzzle)}.`);
  }
  yield { puzzle: dataOf(puzzle), note, warnings, isList: records.length > 1 };
}

/** @throws InputError if the file's one puzzle is too long. */
export async function* open(file: ListFile): AsyncGenerator<PuzzleEntry> {
  const [record, other] = await firstRecords(file);
  if (record?.type !== "puzzle" || other) return;
  const { puzzle, note, bytes } = record;
  if (puzzle.kind !== "cover") return yield { text: textOf(puzzle), note };
  if (bytes!.length > MAX_TEXT_BYTES)
    throw new InputError("its text is over 1 MiB, the limit of the text box");
  yield { text: decode(bytes!), readAs: file.readAs };
}

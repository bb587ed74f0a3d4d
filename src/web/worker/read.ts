// How the page reads a text or a file, in any form, and finds its first puzzle.
import { ensureString } from "ensure-string";
import { recordFields } from "../../commands/answer.js";
import { InputError, worded, type Wording } from "../../core/errors.js";
import { describePuzzle } from "../../draw/picture.js";
import { dataOf, isGrid } from "../../families/index.js";
import { chunksOf } from "../../library/batch.js";
import { MIB } from "../../read/limits.js";
import { loadReader, readPuzzle } from "../../read/read.js";
import { invalid, isRecord } from "../../read/record.js";
import { cutShards } from "../../read/shards.js";
import { storedBlob } from "../../read/stored.js";
import type { InputRecord } from "../../read/types.js";
import type { Source } from "../../run/feed.js";
import { jsonLine } from "../../write/escape.js";
import type { FirstPuzzle, ListFile } from "../jobs.js";
import type { PuzzleEntry } from "../model/link.js";
import { isReadAs, READ_AS, readOptionsFor } from "../model/parts.js";
import { textOf } from "../model/grid.js";

/** A text box is slow with more. */
const MAX_TEXT_BYTES = MIB;

const choices = [...READ_AS.values()].flatMap(([label, options]) =>
  Object.entries(options).map(([option, value]) => [`${option} ${value}`, `“Read as ${label}”`]),
);

/** What does the work of each of the readers' options on the page. A cure with no entry is left out. */
export const PAGE_WORDING: Readonly<Record<string, string>> = {
  ...Object.fromEntries(choices),
  box: 'JSON with a "box" field',
  symbols: 'JSON with a "symbols" field',
  column: 'the name "puzzle"',
  ignore: "editing the grid",
};

/** A text that holds no puzzle has no grid to edit. */
const FAULT_WORDING: Wording = { ...PAGE_WORDING, ignore: "deleting it from the text" };

export function sourceOf({ file, readAs }: ListFile): Source {
  const { name } = file as Partial<File>;
  const open: Source["open"] = () =>
    cutShards(chunksOf(file), name, readOptionsFor(readAs), { stored: storedBlob(file) });
  return { file: name, title: name ?? "the text", open };
}

type Found = InputRecord & { readonly bytes?: Uint8Array };

/** Up to the first puzzle, and far enough to tell whether it is alone. */
async function firstRecords(file: ListFile): Promise<Found[]> {
  const records: Found[] = [];
  try {
    for await (const shard of sourceOf(file).open()) {
      for (const entry of (await loadReader(shard.layout))(shard)) {
        if (!isRecord(entry) || records.push({ ...entry, bytes: shard.bytes }) === 1) continue;
        if (records[0].type === "puzzle" || entry.type === "puzzle") return records;
      }
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    records.push(invalid(error));
  }
  return records;
}

/** @throws InputError if the text holds no puzzle. */
export async function* read({ text, readAs }: PuzzleEntry): AsyncGenerator<FirstPuzzle> {
  const records = await firstRecords({ file: new Blob([text]), readAs });
  const found = records.find(({ type }) => type === "puzzle");
  const record = found ?? records[0] ?? readPuzzle(text, readOptionsFor(readAs));
  if (record.type === "invalid") throw new InputError(worded(record.fault, FAULT_WORDING));
  const { puzzle, note, label, doubt } = record;
  const warnings = (record.warnings ?? []).map((warning) => worded(warning, PAGE_WORDING));
  if (label && !puzzle.accepts(label)) {
    warnings.push(`The solution in the text is wrong: ${recordFields(record)[1].labelReason}.`);
  }
  if (!isReadAs(puzzle, readAs)) {
    warnings.push(`The text names its own rules, so it is read as ${describePuzzle(puzzle)}.`);
  }
  yield { puzzle: dataOf(puzzle), note, warnings, doubt, isList: records.length > 1 };
}

/** @throws InputError if the file's one puzzle is too long. */
export async function* open(file: ListFile): AsyncGenerator<PuzzleEntry> {
  const [record, other] = await firstRecords(file);
  if (record?.type !== "puzzle" || other) return;
  const { puzzle, note, doubt, bytes } = record;
  if (isGrid(puzzle)) {
    const text = doubt ? jsonLine({ ...puzzle.fields(), doubt: doubt.cause }) : textOf(puzzle);
    return yield { text, note };
  }
  if (bytes!.length > MAX_TEXT_BYTES)
    throw new InputError("its text is over 1 MiB, the limit of the text box");
  yield { text: ensureString(bytes!), readAs: file.readAs };
}

// A file as the sources of a run: itself, or each sheet of a workbook.
import type { Source } from "../../batch/feed.js";
import { InputError } from "../../core/errors.js";
import { cutShards, cutSniffed } from "../../formats/shards.js";
import { openInput } from "../../formats/stream.js";
import type { Shard } from "../../formats/types.js";
import { readSheets, sniffSheet } from "../../formats/xlsx/sheets.js";
import type { Sheet } from "../../formats/xlsx/workbook.js";
import { chunksOf } from "../../library/batch.js";
import type { ListFile } from "../jobs.js";
import { readOptionsFor } from "../model/read-as.js";

type SheetSource = Source & { readonly sheet?: string };

interface Sources {
  readonly sources: readonly SheetSource[];
  /** The sheets that have cells, but no puzzle. */
  readonly skipped: readonly string[];
}

/** None for a file that is no sound workbook. Reading it whole then says what is wrong. */
async function sheetsIn(file: Blob): Promise<Sheet[]> {
  try {
    const { isZip, chunks } = await openInput(chunksOf(file));
    const sheets = isZip ? await readSheets(chunks) : [];
    return sheets.filter(({ rows, dark }) => rows.length + dark.length > 0);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

export async function sourcesOf({ file, readAs }: ListFile): Promise<Sources> {
  const { name } = file as Partial<File>;
  const options = readOptionsFor(readAs);
  const sheets = await sheetsIn(file);
  const sources: SheetSource[] = [];
  const skipped: string[] = [];
  for (const sheet of sheets) {
    const sniffing = sniffSheet(sheet, options);
    // A sheet that is refused is a source too, which fails when it is opened.
    if (await sniffing.catch(() => true)) {
      const title = sheets.length > 1 ? `${name} (${sheet.name})` : name!;
      const open = async function* (): AsyncGenerator<Shard> {
        yield* cutSniffed((await sniffing)!);
      };
      sources.push({ file: title, title, open, sheet: sheets.length > 1 ? sheet.name : undefined });
    } else skipped.push(sheet.name);
  }
  if (sources.length > 0) return { sources, skipped };
  const open = (): AsyncGenerator<Shard> => cutShards(chunksOf(file), name, options);
  return { sources: [{ file: name, title: name ?? "the text", open }], skipped: [] };
}

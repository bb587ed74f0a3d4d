import { gridReader } from "./grid/read.js";
import { jsonReader } from "./json/scan.js";
import { readKnuth } from "./knuth/read.js";
import type { AnyLayout, TableLayout } from "./layout.js";
import { withWarning } from "./record.js";
import { linesReader } from "./text/read.js";
import type { Layout, ShardReader } from "./types.js";

/** The reader of any form but a table, whose parser has to be loaded. */
export function textReader(layout: Exclude<AnyLayout, TableLayout>): ShardReader {
  if (layout.form === "knuth") return readKnuth;
  if (layout.form === "json") return jsonReader(layout);
  return layout.form === "grid" ? gridReader(layout) : linesReader(layout);
}

/** Adds the layout's doubt to the record that it is about. */
export function withDoubt(read: ShardReader, { doubt }: AnyLayout): ShardReader {
  if (!doubt) return read;
  const warning = `line ${doubt.line}: ${doubt.text}`;
  return function* (shard) {
    for (const entry of read(shard)) {
      yield entry.line === doubt.line ? withWarning(entry, warning) : entry;
    }
  };
}

/** Works on any thread, with a layout that may have been through JSON. */
export async function loadReader(settled: Layout): Promise<ShardReader> {
  const layout = settled as AnyLayout;
  if (layout.form !== "table") return withDoubt(textReader(layout), layout);
  const { tableReader } = await import("./table/read.js");
  return withDoubt(tableReader(layout), layout);
}

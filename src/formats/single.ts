import { detect, readText } from "./text/read.js";
import type { InputRecord, ReadOptions } from "./types.js";

/** Reads exactly one puzzle. Anything else is an invalid record. */
export function readPuzzle(input: unknown, options: ReadOptions): InputRecord {
  const text = typeof input === "string" ? input : "";
  const bytes = new TextEncoder().encode(text);
  const entries = [...readText({ layout: detect(text, options), bytes, line: 1, offset: 0 })];
  const records = entries.filter((entry) => entry.type === "puzzle" || entry.type === "invalid");
  if (records.length === 1) return records[0] as InputRecord;
  return { type: "invalid", reason: `expected one puzzle, but found ${records.length}` };
}

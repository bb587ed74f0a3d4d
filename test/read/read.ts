// Reads inputs as the runner does, but without solving them.
import { parseLayout } from "../../src/cluster/schema.js";
import { worded } from "../../src/core/errors.js";
import { loadReader, readPuzzle } from "../../src/read/read.js";
import { cutShards } from "../../src/read/shards.js";

const bytesOf = (input) => (typeof input === "string" ? Buffer.from(input) : input);

export async function* chunked(input, sizes = [1 << 20]) {
  const bytes = bytesOf(input);
  for (let at = 0, i = 0; at < bytes.length; i++) {
    yield bytes.subarray(at, (at += sizes[i % sizes.length]));
  }
}

export async function shardsOf(chunks, { name, ...options } = {}) {
  const shards = [];
  try {
    for await (const shard of cutShards(chunks, name, options)) shards.push(shard);
  } catch (error) {
    error.message = worded({ cause: error.message, cure: error.cure }, "command");
    throw error;
  }
  return shards;
}

/** With its faults in the command's words. */
function inWords({ fault, warnings, doubt, fields, ...rest }) {
  const text = (each) => each && worded(each, "command");
  const named = fields?.().replace(/^\{\}$/, "") || undefined;
  return {
    ...rest,
    fields: named,
    reason: text(fault),
    warnings: warnings?.map(text),
    doubt: text(doubt),
  };
}

export const readOne = (input, options = {}) => inWords(readPuzzle(input, options));

/** An entry as plain data, placed within the whole input. */
function describeEntry(entry, offset) {
  const { puzzle, label, start, end, ...rest } = inWords(entry);
  const verdict = label && (puzzle.accepts(label) ? "right" : "wrong");
  const place = { start: offset + start, end: offset + end };
  return { ...rest, ...place, ...puzzle?.fields(), ...(verdict && { label: verdict }) };
}

export async function entriesIn(shards) {
  const entries = [];
  for (const shard of shards) {
    // Whatever the sniffer settles must be fit to send to a worker.
    const read = await loadReader(parseLayout(JSON.parse(JSON.stringify(shard.layout))));
    for (const entry of read(shard)) entries.push(describeEntry(entry, shard.offset));
  }
  return entries;
}

export const isRecord = ({ type }) => type === "puzzle" || type === "invalid";

export async function entriesOf(input, options = {}) {
  return entriesIn(await shardsOf(chunked(input), options));
}

export async function recordsOf(input, options = {}) {
  return (await entriesOf(input, options)).filter(isRecord);
}

/** Each record's puzzle, or "invalid". */
export async function puzzlesOf(input, options = {}) {
  return (await recordsOf(input, options)).map(({ puzzle, type }) => puzzle ?? type);
}

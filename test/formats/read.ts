// Reads inputs as the runner does, but without solving them.
import { parseLayout } from "../../src/cluster/schema.js";
import { loadReader } from "../../src/formats/read.js";
import { cutShards } from "../../src/formats/shards.js";

const bytesOf = (input) => (typeof input === "string" ? Buffer.from(input) : input);

export async function* chunked(input, sizes = [1 << 20]) {
  const bytes = bytesOf(input);
  for (let at = 0, i = 0; at < bytes.length; i++) {
    yield bytes.subarray(at, (at += sizes[i % sizes.length]));
  }
}

export async function shardsOf(chunks, { name, ...options } = {}) {
  const shards = [];
  for await (const shard of cutShards(chunks, name, options)) shards.push(shard);
  return shards;
}

/** An entry as plain data, placed within the whole input. */
function describeEntry({ puzzle, label, start, end, ...rest }, offset) {
  const verdict = label && (puzzle.accepts(label) ? "right" : "wrong");
  const place = { start: offset + start, end: offset + end };
  return { ...rest, ...place, ...puzzle?.fields(), ...(verdict && { label: verdict }) };
}

export async function entriesIn(shards) {
  if (shards.length === 0) return [];
  // Whatever the sniffer settles must be fit to send to a worker.
  const layout = JSON.parse(JSON.stringify(shards[0].layout));
  parseLayout(layout);
  const read = await loadReader(layout);
  return shards.flatMap((shard) =>
    Array.from(read(shard), (entry) => describeEntry(entry, shard.offset)),
  );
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

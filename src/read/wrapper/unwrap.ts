// Reads an object whose one long list holds the puzzles. A rule may come after that list, so the text
// is gone through twice: first for the outline, and then for the puzzles.
import { InputError } from "../../core/errors.js";
import { decoderOf, LF } from "../bytes.js";
import { segmentsOf } from "../forms/json.js";
import { MAX_HELD_BYTES, MIB, overLimit } from "../limits.js";
import { SOLUTION_NAMES } from "../puzzle/object.js";
import { ignoreCure, plainName, valueOfJson } from "../puzzle/rules.js";
import { readPuzzle, type SniffedInput } from "../read.js";
import { type Chunks, Peeker } from "../stream.js";
import type { ReadOptions } from "../types.js";
import { type Member, namesPuzzle, recordInRow, wrapperOf } from "./members.js";
import { type List, Outline, readOutline } from "./outline.js";
import { JsonError, Scanner } from "./scanner.js";
import { asRecord, checkSize, sharedMembers } from "./shared.js";

/** Two readings of a stream. The second has what the first took, and then the rest. */
function twice(chunks: Chunks): [Chunks, () => Chunks] {
  const source = chunks[Symbol.asyncIterator]();
  const held: Uint8Array[] = [];
  async function* first(): AsyncGenerator<Uint8Array> {
    for (let next, length = 0; !(next = await source.next()).done; yield next.value) {
      if ((length += next.value.length) > MAX_HELD_BYTES)
        throw new InputError(
          `unless it is a file, a JSON object is held whole, and this is ${overLimit(MAX_HELD_BYTES)}`,
        );
      held.push(next.value);
    }
  }
  async function* second(): AsyncGenerator<Uint8Array> {
    for (held.reverse(); held.length > 0;) yield held.pop()!;
    yield* { [Symbol.asyncIterator]: () => source };
  }
  return [first(), second];
}

/** The list's items as values that follow one another, each on the line that it had. */
async function* valuesIn(
  text: Chunks,
  list: List,
  shared: readonly Member[],
  options: ReadOptions,
): AsyncGenerator<Uint8Array> {
  for (let left = list.line - 1; left > 0; left -= MIB)
    yield new Uint8Array(Math.min(left, MIB)).fill(LF);
  const scanner = new Scanner(text);
  await scanner.skipTo(list.offset);
  const arePlain = shared.length === 0 && !recordInRow(valueOfJson(list.items[0]));
  for await (const bytes of scanner.items()) {
    if (arePlain) yield bytes;
    else yield* rewritten(bytes, (item) => asRecord(item, shared, options));
  }
}

/** With long rules, the records can be far larger than the items. */
function* rewritten(bytes: Uint8Array, rewrite: (item: string) => string): Generator<Uint8Array> {
  const decode = decoderOf(bytes);
  let text = "";
  for (const { type, start, end = bytes.length } of segmentsOf(bytes)) {
    const part = decode(start, end);
    text += type === "value" ? rewrite(part.trimEnd()) : part;
    if (text.length < MIB / 2 && end < bytes.length) continue;
    yield new TextEncoder().encode(text);
    text = "";
  }
}

/** @throws InputError if it is a table as pandas writes one by default, or with `orient="split"`. */
function refuseDataFrame({ members }: Outline): void {
  const isColumn = ([, value]: Member): boolean =>
    value instanceof Outline && /^\d+$/.test(value.members[0]?.[0] ?? "");
  const isSplit = /^columns,(index,)?data$/.test(members.map(([key]) => key).join());
  if (!isSplit && !(members.length > 0 && members.every(isColumn))) return;
  const orient = isSplit ? "split" : "columns";
  throw new InputError(
    `this is a table as pandas writes it with orient="${orient}", which is not read; write it with orient="records"`,
  );
}

/** @throws InputError unless there is just one. */
function onlyList(lists: readonly Member<List>[]): List {
  if (lists.length === 1) return lists[0][1];
  const keys = lists.map(([key]) => key);
  const first = keys.findIndex((key) => !SOLUTION_NAMES.includes(plainName(key)));
  throw new InputError(
    `the object has several lists of grids, "${keys.slice(0, 20).join('" and "')}", but only one can be read`,
    ignoreCure(...keys.toSpliced(first, 1).slice(0, 20)),
  );
}

/**
 * Gives the puzzles of an input that begins with a wrapper, and any other input as it was.
 * `reopen` gives its text anew, if that can be done.
 * @throws InputError, before any record, if the wrapper is damaged or cannot be accounted for.
 */
export async function unwrap(
  sniffed: SniffedInput,
  reopen?: () => Promise<Chunks>,
): Promise<SniffedInput> {
  const { options } = sniffed.layout;
  const context = { options, readText: readPuzzle };
  const [first, second] = reopen ? [sniffed.input.replay(), reopen] : twice(sniffed.input.replay());
  const [scanner, outline] = [new Scanner(first), new Outline()];
  let fault: JsonError | undefined;
  try {
    await readOutline(scanner, outline, (key) => namesPuzzle(key, options));
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    fault = error;
  }
  const wrapper = wrapperOf(outline, context);
  if (!wrapper) {
    refuseDataFrame(outline);
    return { ...sniffed, input: new Peeker(await second()) };
  }
  if (fault) throw fault;
  if ((await scanner.peek()) !== undefined)
    throw scanner.fault(
      "more follows the object that holds the puzzles; give each a file of its own",
    );
  const list = onlyList(wrapper.lists);
  const shared = sharedMembers(wrapper.members, options);
  checkSize(wrapper.members, list, context);
  const input = new Peeker(valuesIn(await second(), list, shared, options));
  return { input, layout: { form: "json", options }, records: [] };
}

// The outline of a JSON object: its members, with only the first items of any long list.
import { decoderOf } from "../bytes.js";
import { CLOSE, COLON, OPEN, OPEN_LIST, segmentsOf } from "../forms/json.js";
import { MAX_JSON_DEPTH, MAX_OUTLINE_BYTES, MIB, overLimit, TOO_DEEP } from "../limits.js";
import { valueOfJson } from "../puzzle/rules.js";
import { NOT_JSON, type Scanner } from "./scanner.js";

/** How much of a list is kept. */
const KEPT_LENGTH = MIB / 8;

/** Stands for a list or an object that is too long to keep. */
export const ABRIDGED = ["…"];

export class List {
  readonly items: string[] = [];
  /** Of those items. */
  length = 0;

  /** Where its inside begins. */
  constructor(
    readonly offset: number,
    readonly line: number,
  ) {}

  get isAbridged(): boolean {
    return this.length > KEPT_LENGTH;
  }

  keep(bytes: Uint8Array): void {
    if (this.isAbridged) return;
    const decode = decoderOf(bytes);
    for (const { type, start, end = bytes.length } of segmentsOf(bytes)) {
      if (this.isAbridged) return;
      if (type !== "value") continue;
      this.items.push(decode(start, end));
      this.length += end - start;
    }
  }
}

/** A list of members, since a key may come twice. */
export class Outline {
  readonly members: [key: string, value: unknown][] = [];
}

/** A member as `JSON.parse` would give it, but for what is abridged. */
export function plainValue(value: unknown): unknown {
  if (value instanceof Outline)
    return Object.fromEntries(value.members.map(([key, part]) => [key, plainValue(part)]));
  if (!(value instanceof List)) return value;
  return (!value.isAbridged && valueOfJson(`[${value.items.join()}]`)) || ABRIDGED;
}

/**
 * Reads the object that comes next, or up to the first of its own keys that `isLast` takes and that holds no object.
 * @throws JsonError, and then `outline` has what came before the fault.
 */
export async function readOutline(
  scanner: Scanner,
  outline: Outline,
  isLast: (key: string) => boolean,
): Promise<void> {
  /** Bytes of lists that were not kept. */
  let passed = 0;

  async function readList(list: List): Promise<void> {
    for await (const bytes of scanner.items()) list.keep(bytes);
    passed += scanner.offset - list.offset - list.length;
    scanner.take(1);
  }

  async function readObject({ members }: Outline, depth: number): Promise<void> {
    if (depth > MAX_JSON_DEPTH) throw scanner.fault(`the JSON is ${TOO_DEEP}`);
    while ((await scanner.next()) !== CLOSE) {
      if (scanner.offset - passed > MAX_OUTLINE_BYTES)
        throw scanner.fault(`beside its long lists, the object is ${overLimit(MAX_OUTLINE_BYTES)}`);
      const key = await scanner.scalar();
      if (typeof key !== "string" || (await scanner.next()) !== COLON)
        throw scanner.fault(NOT_JSON);
      scanner.take(1);
      const byte = await scanner.next();
      if (depth === 1 && byte !== OPEN && isLast(key)) return void members.push([key, undefined]);
      if (byte !== OPEN && byte !== OPEN_LIST) {
        members.push([key, await scanner.scalar()]);
        continue;
      }
      scanner.take(1);
      const value = byte === OPEN ? new Outline() : new List(scanner.offset, scanner.line);
      members.push([key, value]);
      await (value instanceof List ? readList(value) : readObject(value, depth + 1));
    }
    scanner.take(1);
  }

  await scanner.next();
  scanner.take(1);
  await readObject(outline, 1);
}

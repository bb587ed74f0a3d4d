// Remembers the line at which each key was first seen, in a few bytes more than the key.
//
// Entries lie end to end in pages, which are never copied, and a hash table of their offsets finds them:
//
//   length of the key (1 byte)   key   line (5 bytes)
//
// Whole keys are compared, so no match is false.
import { InputError } from "../../core/errors.js";
import { grouped } from "../../write/wording.js";
import { discard } from "../discard.js";

const PAGE_BITS = 20;
const PAGE_BYTES = 2 ** PAGE_BITS;
const LINE_BYTES = 5;
/** An offset is 32 bits. */
const MAX_BYTES = 2 ** 32;

function hashOf(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++)
    hash = Math.imul(hash ^ (hash >>> 15) ^ bytes[at], 0x9e3779b1);
  return hash;
}

export class SeenPuzzles {
  size = 0;
  /** The offset of the next entry, which is above all others. 0 stands for none. */
  end = 1;
  private readonly pages: Buffer[] = [];
  /** Pairs of a key's hash and its entry. The hash spares most looks at the pages. */
  private slots = new Int32Array(2 ** 11);

  constructor(private readonly maxBytes: number = MAX_BYTES) {}

  /**
   * The entry of the key from `start` up to `end`, if it has been seen. If not, it is entered, and this is 0.
   * @throws InputError if there is no room.
   */
  find(bytes: Uint8Array, start: number, end: number, line: number): number {
    if (8 * this.size > 3 * this.slots.length) this.grow();
    const { slots } = this;
    const hash = hashOf(bytes, start, end);
    let slot = this.homeOf(hash);
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & (slots.length - 1)) {
      const entry = slots[slot + 1] >>> 0;
      if (slots[slot] === hash && this.holds(entry, bytes, start, end)) return entry;
    }
    slots[slot + 1] = this.enter(bytes, start, end, line);
    slots[slot] = hash;
    return 0;
  }

  lineOf(entry: number): number {
    const [page, at] = [this.pages[entry >>> PAGE_BITS], entry % PAGE_BYTES];
    return page.readUIntLE(at + 1 + page[at], LINE_BYTES);
  }

  private homeOf(hash: number): number {
    return 2 * (hash >>> (Math.clz32(this.slots.length) + 2));
  }

  private holds(entry: number, bytes: Uint8Array, start: number, end: number): boolean {
    const page = this.pages[entry >>> PAGE_BITS];
    let at = entry % PAGE_BYTES;
    if (page[at++] !== end - start) return false;
    while (start < end && page[at++] === bytes[start]) start++;
    return start === end;
  }

  private enter(bytes: Uint8Array, start: number, end: number, line: number): number {
    const length = 1 + end - start + LINE_BYTES;
    const room = PAGE_BYTES - (this.end % PAGE_BYTES);
    const entry = length > room ? this.end + room : this.end;
    if (entry + length > this.maxBytes) {
      const cause = `${grouped(this.size)} different puzzles are as many as can be compared`;
      throw new InputError(`${cause}; take fewer at a time`);
    }
    const page = (this.pages[entry >>> PAGE_BITS] ??= Buffer.alloc(PAGE_BYTES));
    let at = entry & (PAGE_BYTES - 1);
    page[at++] = end - start;
    while (start < end) page[at++] = bytes[start++];
    page.writeUIntLE(line, at, LINE_BYTES);
    this.end = entry + length;
    this.size++;
    return entry;
  }

  private grow(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(2 * old.length));
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = this.homeOf(old[from]);
      while (slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    discard(new Uint8Array(old.buffer));
  }
}

// Remembers where each canonical puzzle was first seen, in about a byte for each given.
//
// Entries lie end to end in one buffer, and a hash table of their offsets finds them:
//
//   length of the key (1 byte)   key   source (4 bytes)   line (8 bytes)
//
// Whole keys are compared, so no match is false.
import { InputError } from "../core/errors.js";

const LINE_OFFSET = 4;
const PLACE_BYTES = 12;
const LARGEST_ENTRY = 256 + PLACE_BYTES;
const MAX_BYTES = 2 ** 32 - 1;

export interface RecordPlace {
  readonly source: number;
  readonly line: number;
}

export class SeenPuzzles {
  size = 0;
  private bytes = new Uint8Array(2 ** 16);
  private view = new DataView(this.bytes.buffer);
  /** Where the next entry goes. Offset 0 stands for an empty slot. */
  private end = 1;
  private slots = new Uint32Array(2 ** 10);

  /** The place of the same key, if it has been seen. If not, it is entered with this one. */
  firstSeen(key: Uint8Array, place: RecordPlace): RecordPlace | undefined {
    this.makeRoom();
    const entry = this.end;
    this.bytes[entry] = key.length;
    this.bytes.set(key, entry + 1);
    const slot = this.slotFor(entry);
    if (this.slots[slot] !== 0) {
      const at = this.keyEnd(this.slots[slot]);
      return { source: this.view.getUint32(at), line: this.view.getFloat64(at + LINE_OFFSET) };
    }
    const at = this.keyEnd(entry);
    this.view.setUint32(at, place.source);
    this.view.setFloat64(at + LINE_OFFSET, place.line);
    this.slots[slot] = entry;
    this.end = at + PLACE_BYTES;
    this.size++;
    return undefined;
  }

  private keyEnd(entry: number): number {
    return entry + 1 + this.bytes[entry];
  }

  /** The slot that holds this entry's key, or else the empty one where it belongs. */
  private slotFor(entry: number): number {
    const { bytes, slots } = this;
    const length = this.keyEnd(entry) - entry;
    let hash = 0;
    for (let i = 0; i < length; i++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ bytes[entry + i], 0x9e3779b1);
    }
    for (let slot = hash >>> (Math.clz32(slots.length) + 1); ; slot = (slot + 1) % slots.length) {
      const other = slots[slot];
      if (other === 0) return slot;
      let same = 0;
      while (same < length && bytes[entry + same] === bytes[other + same]) same++;
      if (same === length) return slot;
    }
  }

  private makeRoom(): void {
    if (this.end + LARGEST_ENTRY > this.bytes.length) {
      if (this.bytes.length === MAX_BYTES) {
        throw new InputError(`${this.size} different puzzles fill the 4 GiB that --dedupe may use`);
      }
      const larger = new Uint8Array(Math.min(2 * this.bytes.length, MAX_BYTES));
      larger.set(this.bytes);
      this.bytes = larger;
      this.view = new DataView(larger.buffer);
    }
    if (2 * this.size < this.slots.length) return;
    this.slots = new Uint32Array(2 * this.slots.length);
    for (let entry = 1; entry < this.end; entry = this.keyEnd(entry) + PLACE_BYTES) {
      this.slots[this.slotFor(entry)] = entry;
    }
  }
}

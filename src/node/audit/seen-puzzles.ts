// Remembers the line at which each key was first seen. Whole keys are compared.
//
// An entry is a key, and two words for its line. Entries lie in pages, which are never copied, and a
// hash table of their numbers finds them.
import { InputError } from "../../core/errors.js";
import { KEY_WORDS } from "../../run/marks.js";
import { grouped } from "../../write/wording.js";
import { discard } from "../discard.js";

const ENTRY_WORDS = KEY_WORDS + 2;
const PAGE_BITS = 14;
const PAGE_ENTRIES = 1 << PAGE_BITS;
/** So many fill the hash table when it has 1 GiB. */
const MAX_ENTRIES = 100_000_000;

function hashOf(key: Int32Array): number {
  let hash = 0;
  for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ key[i], 0x9e3779b1);
  return hash;
}

function startOf(entry: number): number {
  return (entry & (PAGE_ENTRIES - 1)) * ENTRY_WORDS;
}

export class SeenPuzzles {
  /** Entries are numbered from 1. */
  size = 0;
  private readonly pages: Int32Array[] = [];
  /** Pairs of a key's hash and its entry. The hash spares most looks at the pages. */
  private slots = new Int32Array(2 ** 11);

  constructor(private readonly maxEntries: number = MAX_ENTRIES) {}

  /**
   * The key's entry, if it has been seen. If not, it is entered, and this is 0.
   * @throws InputError if there is no room.
   */
  find(key: Int32Array, line: number): number {
    if (8 * this.size > 3 * this.slots.length) this.grow();
    const { slots } = this;
    const hash = hashOf(key);
    let slot = this.homeOf(hash);
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & (slots.length - 1))
      if (slots[slot] === hash && this.holds(slots[slot + 1], key)) return slots[slot + 1];
    slots[slot + 1] = this.enter(key, line);
    slots[slot] = hash;
    return 0;
  }

  lineOf(entry: number): number {
    const page = this.pages[entry >> PAGE_BITS];
    const at = startOf(entry) + KEY_WORDS;
    return (page[at] >>> 0) + page[at + 1] * 2 ** 32;
  }

  private homeOf(hash: number): number {
    return 2 * (hash >>> (Math.clz32(this.slots.length) + 2));
  }

  private holds(entry: number, key: Int32Array): boolean {
    const page = this.pages[entry >> PAGE_BITS];
    for (let i = 0, at = startOf(entry); i < key.length; i++)
      if (page[at++] !== key[i]) return false;
    return true;
  }

  private enter(key: Int32Array, line: number): number {
    if (this.size === this.maxEntries) {
      const cause = `${grouped(this.size)} different puzzles are as many as can be compared`;
      throw new InputError(`${cause}; take fewer at a time`);
    }
    const entry = ++this.size;
    const page = (this.pages[entry >> PAGE_BITS] ??= new Int32Array(PAGE_ENTRIES * ENTRY_WORDS));
    let at = startOf(entry);
    for (let i = 0; i < key.length; i++) page[at++] = key[i];
    page[at] = line;
    page[at + 1] = line / 2 ** 32;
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

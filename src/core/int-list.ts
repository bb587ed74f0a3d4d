const BLOCK = 2 ** 14;

/** A growing list of 32-bit integers. A typed array is slow to make, so only full blocks are packed. */
export class IntList {
  length = 0;
  private readonly blocks: Int32Array[] = [];
  private recent: number[] = [];

  push(value: number): void {
    this.length++;
    if (this.recent.push(value) < BLOCK) return;
    this.blocks.push(new Int32Array(this.recent));
    this.recent = [];
  }

  /** Adds a value at or past the end, with zeros before it. */
  put(index: number, value: number): void {
    while (this.length < index) this.push(0);
    this.push(value);
  }

  toArray(length: number = this.length): Int32Array {
    const values = new Int32Array(length);
    let at = 0;
    for (const block of this.blocks) {
      values.set(block, at);
      at += BLOCK;
    }
    for (const value of this.recent) values[at++] = value;
    return values;
  }
}

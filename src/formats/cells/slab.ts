const SLAB_BYTES = 8192;

let slab = new ArrayBuffer(0);
let used = 0;

/** Zeroed bytes for one grid, cut from a shared buffer: one of its own costs more than a search. */
export function newCells(length: number): Uint8Array {
  if (used + length > slab.byteLength)
    [slab, used] = [new ArrayBuffer(Math.max(SLAB_BYTES, length)), 0];
  used += length;
  return new Uint8Array(slab, used - length, length);
}

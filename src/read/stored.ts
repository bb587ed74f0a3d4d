// An input that can be read at any place, and more than once.
import { MIB } from "./limits.js";

export interface Stored {
  readonly size: number;
  read(start: number, end: number): Uint8Array | Promise<Uint8Array>;
}

/** Is told how far the reading is, from 0 to 1, where the bytes taken from the stream do not show it. */
export type OnShare = (share: number) => void;

export function storedBlob(blob: Blob): Stored {
  const read = async (start: number, end: number): Promise<Uint8Array> =>
    new Uint8Array(await blob.slice(start, end).arrayBuffer());
  return { size: blob.size, read };
}

export async function* chunksIn(file: Stored, onShare?: OnShare): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < file.size; at += MIB) {
    const end = Math.min(at + MIB, file.size);
    onShare?.(end / file.size);
    yield await file.read(at, end);
  }
}

/** Work that never has to wait, such as reading a file, must still let Ctrl-C and messages be heard. */
export function giveWay(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

export const LF = 0x0a;
export const CR = 0x0d;
export const SPACE = 0x20;
export const QUOTE = 0x22;
export const ONE = 0x31;
export const NINE = 0x39;

/** Always a copy, so the result owns its buffer. */
export function concat(parts: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

/** `prefix` has a character for each byte. */
export function startsWith(bytes: Uint8Array, prefix: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, prefix.length)) === prefix;
}

/** Where the last whole line ends. */
export function endOfLines(bytes: Uint8Array): number {
  return bytes.lastIndexOf(LF) + 1;
}

export function countLines(bytes: Uint8Array): number {
  let count = 0;
  for (let at = bytes.indexOf(LF); at >= 0; at = bytes.indexOf(LF, at + 1)) count++;
  return count;
}

/** Does not alter the bytes, and copies them only if they have a bare CR. A final CR is bare. */
export function replaceBareCrs(original: Uint8Array): Uint8Array {
  let bytes = original;
  for (let at = original.indexOf(CR); at >= 0; at = original.indexOf(CR, at + 1)) {
    if (original[at + 1] === LF) continue;
    if (bytes === original) bytes = concat([original]);
    bytes[at] = LF;
  }
  return bytes;
}

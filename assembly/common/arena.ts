// Lays arrays end to end in memory. The host grows the memory to fit before any of them is used.
export const WORD: usize = 4;
const CACHE_LINE: usize = 64;

export let arenaEnd: usize = 0;

export function resetArena(): void {
  arenaEnd = __heap_base;
}

export function claim(count: i32, bytesEach: usize): usize {
  const start = (arenaEnd + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
  arenaEnd = start + <usize>count * bytesEach;
  return start;
}

export function read(array: usize, index: i32): i32 {
  return load<i32>(array + <usize>index * WORD);
}

export function write(array: usize, index: i32, value: i32): void {
  store<i32>(array + <usize>index * WORD, value);
}

/** The record `count` places further on in an array of them. */
export function step<T>(record: T, count: i32): T {
  return changetype<T>(changetype<usize>(record) + <usize>count * offsetof<T>());
}

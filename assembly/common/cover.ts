// What an exact-cover engine shares with its host, src/engines/cover-engine.ts.
import { arenaEnd, claim, read, resetArena, WORD, write } from "./arena";
import { choiceOf } from "./branch";

export let primaryCount: i32 = 0;
export let itemCount: i32 = 0;
export let optionCount: i32 = 0;

// The host fills these, as in its CoverProblem.
export let starts: usize = 0;
export let entries: usize = 0;

/** Choices on their way in, and choices or options on their way out. It comes last, so it can grow. */
export let mailbox: usize = 0;
export let mailCount: i32 = 0;

/** Begins the memory plan for a problem. */
export function planProblem(primary: i32, items: i32, options: i32, size: i32): void {
  primaryCount = primary;
  itemCount = items;
  optionCount = options;
  resetArena();
  starts = claim(options + 1, WORD);
  entries = claim(size, WORD);
}

/** Ends the memory plan, and gives the bytes that it needs. */
export function planMailbox(): usize {
  mailbox = claim(optionCount, WORD);
  return arenaEnd;
}

export function mailAt(index: i32): i32 {
  return read(mailbox, index);
}

export function clearMail(): void {
  mailCount = 0;
}

export function post(value: i32): void {
  write(mailbox, mailCount++, value);
}

export function postChoice(option: i32, mark: i32): void {
  post(choiceOf(option, mark));
}

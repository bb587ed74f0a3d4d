// The list of named puzzles.
import { byId } from "./dom.js";
import type { Entry } from "./link.js";

/** The lines of corpus/named*.txt, put here by the build: a puzzle, a space and its note. */
declare const NAMED_LINES: readonly string[];

export const NAMED: readonly Entry[] = NAMED_LINES.map((line) => {
  const [text, ...words] = line.split(/\s+/);
  return { text, note: words.join(" ").replace(/^\d+ solutions: /, "") };
});

/** Returns a function that keeps the list in step with the board. */
export function offerNamed(open: (entry: Entry) => void): (text?: string) => void {
  const list = byId<HTMLSelectElement>("named");
  for (const { text, note } of NAMED) list.add(new Option(note, text));
  list.addEventListener("change", () => open(NAMED[list.selectedIndex - 1]));
  return (text) => (list.selectedIndex = NAMED.findIndex((entry) => entry.text === text) + 1);
}

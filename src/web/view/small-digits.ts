// The small digits in a cell: a player's pencil marks, or a setter's true candidates.
import type { GridPuzzle } from "../../families/index.js";
import { counted } from "../../write/wording.js";
import { adviceIn, bestGivens, candidatesIn, showsCandidates } from "../model/marks.js";
import { fixedAs } from "../model/grid.js";
import { type PageState, shownIn } from "../model/state.js";
import { create } from "./dom.js";

/** More would be too small to read, and slow to draw. The keys still show a cell's candidates. */
const MOST_SHOWN = 5000;

/** If more givens are as good as each other, only the first is marked. */
const MOST_TIED = 12;

/** Sets of digits are bits. */
export interface SmallDigits {
  /** The candidates are `stale` while those of the last edit are awaited. */
  readonly sort: "pencil" | "candidates" | "stale";
  readonly digits: number;
  readonly unknown?: number;
  readonly best?: number;
  readonly counts?: readonly bigint[];
}

const NONE: SmallDigits = { sort: "candidates", digits: 0 };

export function smallDigitsIn(grid: GridPuzzle, state: PageState): (cell: number) => SmallDigits {
  const { played, pencil } = shownIn(state);
  if (state.present.mode === "play")
    return (cell) => ({ sort: "pencil", digits: played[cell] ? 0 : (pencil[cell] ?? 0) });
  const [found, { counts }] = [candidatesIn(state), adviceIn(state)];
  const isAwaited = showsCandidates(state) && state.candidates?.isRunning !== false;
  const best = new Uint32Array(grid.givens.length);
  const tied = bestGivens(state)?.givens ?? [];
  for (const { cell, digit } of tied.length > MOST_TIED ? [tied[0]] : tied)
    best[cell] |= 1 << (digit - 1);
  return (cell) => {
    if (fixedAs(grid, cell)) return NONE;
    if (!found) return isAwaited ? { sort: "stale", digits: 0 } : NONE;
    const [digits, unknown] = [found.digits[cell], found.unknown[cell]];
    return { sort: "candidates", digits, unknown, best: best[cell], counts: counts?.[cell] };
  };
}

export function describeSmall(small: SmallDigits, symbols: readonly string[]): string[] {
  const lists = [
    [small.sort === "pencil" ? "your marks" : "candidates", small.digits],
    ["perhaps", small.unknown],
    ["best given", small.best],
  ] as const;
  return lists.flatMap(([name, set]) =>
    set ? `${name} ${symbols.filter((_, d) => set & (1 << d)).join(" ")}` : [],
  );
}

/** Each has a place of its own, as on a keypad. */
function smallElement({ symbols, size }: GridPuzzle, small: SmallDigits): HTMLElement {
  const { sort, digits, unknown = 0, best = 0, counts } = small;
  const across = Math.ceil(Math.sqrt(size));
  const spans = symbols.flatMap((symbol, d) => {
    if (!((digits | unknown) & (1 << d))) return [];
    const className = unknown & (1 << d) ? "unknown" : best & (1 << d) ? "best" : "";
    const title = counts ? `${symbol} leaves ${counted(counts[d], "solution")}` : "";
    const span = create("span", { className, title }, symbol);
    span.dataset.digit = String(d + 1);
    span.style.gridArea = `${Math.floor(d / across) + 1} / ${(d % across) + 1}`;
    return span;
  });
  const extent = sort === "candidates" && !unknown && { 1: "forced", [size]: "full" }[spans.length];
  return create("div", { className: `small ${sort} ${extent || ""}` }, ...spans);
}

/** Redraws a cell only if its content has changed. Stale candidates fade, so that an edit does not flicker. */
export function fill(
  element: HTMLElement,
  grid: GridPuzzle,
  played: number | undefined,
  small: SmallDigits,
): void {
  const { sort, digits, unknown = 0, best, counts } = small;
  const symbol = played ? grid.symbols[played - 1] : "";
  const content = [grid.symbols, symbol, sort, digits, unknown, best, counts].join();
  if (element.dataset.content === content) return;
  element.dataset.content = content;
  const earlier = sort === "stale" && element.querySelector(".candidates, .stale");
  if (earlier) return void earlier.classList.replace("candidates", "stale");
  const hasRoom = sort === "pencil" || grid.givens.length * grid.size <= MOST_SHOWN;
  element.replaceChildren((digits | unknown) !== 0 && hasRoom ? smallElement(grid, small) : symbol);
}

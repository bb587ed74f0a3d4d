// All that the page shows, as one value, and what follows from it.
import type { Hint } from "../../core/step.js";
import type { Overlay } from "../../draw/shapes.js";
import { type GridPuzzle, isGrid, type Puzzle } from "../../families/index.js";
import type { Advice, CandidateReport, FirstPuzzle, SearchReport } from "../jobs.js";
import type { ListedRule } from "../part.js";
import type { Game, Mode, Play } from "./link.js";
import type { ListCheck } from "./list-check.js";
import { partOf } from "./parts.js";
import { withPlayed } from "./grid.js";

/** One step of the history. It has neither a reading nor a fault while its text is being read. */
export interface Snapshot extends Game {
  readonly reading?: FirstPuzzle<Puzzle>;
  /** Why the text holds no puzzle. */
  readonly fault?: string;
  /** Whether the text has several records, though none may be sound. */
  readonly isList?: boolean;
  /** Whether lines that hold no puzzle are to be checked as a list. */
  readonly mayBeList?: boolean;
  /** Set on a text that is typed, which may pass through puzzles that have no room for these. */
  readonly beforeTyping?: Play;
  /** For a named puzzle, which opens in Play. */
  readonly modeBefore?: Mode;
  /** Whether the user has changed this puzzle, or has chosen to. */
  readonly isBeingSet?: boolean;
}

export interface History {
  readonly past: readonly Snapshot[];
  readonly present: Snapshot;
  /** What Redo brings back, the nearest first. */
  readonly future: readonly Snapshot[];
}

/** A search on the present puzzle. */
interface Searching {
  readonly isRunning: boolean;
  /** Why it ended early, if it did. */
  readonly cutShort?: string;
}

/** The search for the verdict and the count. */
export interface Analysis extends SearchReport, Searching {}

export type HintState =
  | { readonly type: "waiting" | "seeking" }
  | { readonly type: "refused"; readonly reason: string }
  | { readonly type: "wrong"; readonly cells: readonly number[] }
  /** `step` is the one whose cells are lit alone. */
  | { readonly type: "found"; readonly hint: Hint; readonly cell: number; readonly step?: number };

/** The last request for a new puzzle, or for the givens that finish the draft. */
export interface Generating {
  readonly isDraft: boolean;
  readonly isRunning: boolean;
  /** Why it gave no puzzle. */
  readonly notice?: string;
}

export interface PageState extends History {
  /** The cell that has the focus. */
  readonly cursor: number;
  /** The cells that keys and rules apply to, in order. A loop ends with its first cell. */
  readonly selection: readonly number[];
  /** Whether a tap adds to the selection. */
  readonly selectsSeveral: boolean;
  readonly isPencilling: boolean;
  /** The name of the rule that is lit, and may be changed. */
  readonly picked?: string;
  /** Why the last action on the board or its history did nothing. */
  readonly notice?: string;
  /** How many puzzles have been opened, so that a view can tell a new one from an edit. */
  readonly openings: number;
  readonly analysis?: Analysis;
  readonly candidates?: Searching & { readonly found?: CandidateReport };
  readonly advise?: Searching & { readonly found?: Advice };
  readonly showsSolution: boolean;
  readonly hint?: HintState;
  readonly generating?: Generating;
  readonly list?: ListCheck;
}

export const FIRST_STATE: PageState = {
  past: [],
  present: { entry: { text: "" }, mode: "set", played: [], pencil: [] },
  future: [],
  cursor: 0,
  selection: [0],
  selectsSeveral: false,
  isPencilling: false,
  openings: 0,
  showsSolution: false,
};

export function puzzleIn({ present }: Pick<History, "present">): Puzzle | undefined {
  return present.reading?.puzzle;
}

export function gridIn(state: Pick<History, "present">): GridPuzzle | undefined {
  const puzzle = puzzleIn(state);
  return puzzle && isGrid(puzzle) ? puzzle : undefined;
}

export function rulesOf(state: History): readonly ListedRule[] {
  const grid = gridIn(state);
  return (grid && partOf(grid).rules?.list(grid)) ?? [];
}

/** A new puzzle keeps the mode, unless that came with a named puzzle which was not played. */
export function modeForNew({ mode, modeBefore, played, pencil }: Snapshot): Mode {
  return modeBefore && ![...played, ...pencil].some(Boolean) ? modeBefore : mode;
}

/** True until the text has been read, and its puzzle has a verdict or was stopped. */
export function awaitsVerdict({ present, analysis }: PageState): boolean {
  return analysis ? analysis.isRunning && !analysis.result : present.fault === undefined;
}

/** Why there is no solution to show, once the verdict is no longer awaited. */
export function solutionObstacle({ analysis }: PageState): string | undefined {
  if (!analysis) return "the text holds no puzzle";
  if (!analysis.result) return `${analysis.cutShort} before there was a verdict`;
  return analysis.result.verdict === "none" ? "the givens cannot all be right" : undefined;
}

/**
 * What the board shows beside the puzzle. A solution takes the place of the player's digits, and a
 * setter's candidates show more than where two solutions differ.
 */
export function shownIn({ present, analysis, showsSolution }: PageState): Play & {
  overlay: Overlay;
} {
  const [first, second] = analysis?.solutions ?? [];
  const solution = showsSolution ? first : undefined;
  const isPlaying = present.mode === "play";
  const { played, pencil } = isPlaying && !solution ? present : FIRST_STATE.present;
  const hasPair = second && (isPlaying || solution || !gridIn({ present }));
  return { played, pencil, overlay: { solution, pair: hasPair ? [first, second] : undefined } };
}

/** Only a puzzle with one solution has wrong digits. */
export function mistakesIn({ present, analysis }: PageState): number[] {
  const solutions = analysis?.solutions;
  if (solutions?.length !== 1) return [];
  return present.played.flatMap((digit, cell) =>
    digit && digit !== solutions[0][cell] ? cell : [],
  );
}

/** Whether the givens and the player's digits make a solution. */
export function isComplete(state: PageState): boolean {
  const grid = gridIn(state);
  return !!grid?.accepts([...withPlayed(grid, state.present.played).givens]);
}

/** What can be said with no search for steps. It is "seeking" if one is needed. */
export function hintBeforeSearch(state: PageState): HintState {
  const refused = (reason: string): HintState => ({ type: "refused", reason });
  if (puzzleIn(state) && !gridIn(state)) return refused("hints are for Sudoku and Str8ts");
  if (awaitsVerdict(state)) return { type: "waiting" };
  const obstacle = solutionObstacle(state);
  if (obstacle) return refused(obstacle);
  if (isComplete(state)) return refused("the grid is full, and right");
  if (state.analysis!.solutions!.length > 1) return refused("the puzzle has several solutions");
  const cells = mistakesIn(state);
  return cells.length > 0 ? { type: "wrong", cells } : { type: "seeking" };
}

// All that the page shows, as one value, and what follows from it.
import type { Hint } from "../../core/step.js";
import type { Overlay } from "../../draw/shapes.js";
import { type GridPuzzle, isGrid, type Puzzle } from "../../families/index.js";
import type { FirstPuzzle, SearchReport } from "../jobs.js";
import type { Game } from "./link.js";
import type { ListCheck } from "./list-check.js";
import { withPlayed } from "./setting.js";

/** One step of the history. It has neither a reading nor a fault while its text is being read. */
export interface Snapshot extends Game {
  readonly reading?: FirstPuzzle<Puzzle>;
  /** Why the text holds no puzzle. */
  readonly fault?: string;
  readonly isTyped?: boolean;
}

export interface History {
  readonly past: readonly Snapshot[];
  readonly present: Snapshot;
  /** What Redo brings back, the nearest first. */
  readonly future: readonly Snapshot[];
}

/** The search for the present puzzle's verdict and count. */
export interface Analysis extends SearchReport {
  readonly isRunning: boolean;
  /** Why it ended early, if it did. */
  readonly cutShort?: string;
}

export type HintState =
  | { readonly type: "waiting" | "seeking" }
  | { readonly type: "refused"; readonly reason: string }
  | { readonly type: "wrong"; readonly cells: readonly number[] }
  /** `step` is the one whose cells are lit alone. */
  | { readonly type: "found"; readonly hint: Hint; readonly step?: number };

export interface PageState extends History {
  /** The cell that the keys change. */
  readonly selected: number;
  /** Why the last action on the board or its history did nothing. */
  readonly notice?: string;
  /** How many puzzles have been opened, so that a view can tell a new one from an edit. */
  readonly openings: number;
  readonly analysis?: Analysis;
  readonly showsSolution: boolean;
  readonly hint?: HintState;
  readonly isGenerating: boolean;
  /** Why generating gave no puzzle. */
  readonly generatorNotice?: string;
  readonly list?: ListCheck;
}

export const FIRST_STATE: PageState = {
  past: [],
  present: { entry: { text: "" }, mode: "set", played: [] },
  future: [],
  selected: 0,
  openings: 0,
  showsSolution: false,
  isGenerating: false,
};

export function puzzleIn({ present }: History): Puzzle | undefined {
  return present.reading?.puzzle;
}

export function gridIn(state: History): GridPuzzle | undefined {
  const puzzle = puzzleIn(state);
  return puzzle && isGrid(puzzle) ? puzzle : undefined;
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

/** What the board shows beside the puzzle. A solution takes the place of the player's digits. */
export function shownIn({ present, analysis, showsSolution }: PageState): {
  played: readonly number[];
  overlay: Overlay;
} {
  const [first, second] = analysis?.solutions ?? [];
  const solution = showsSolution ? first : undefined;
  const played = present.mode === "play" && !solution ? present.played : [];
  return { played, overlay: { solution, pair: second && [first, second] } };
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

// Asking for a hint, and following it.
import { dataOf } from "../../families/index.js";
import type { Runner } from "../jobs.js";
import { type Edit, withPlay } from "./edits.js";
import { withPlayed } from "./grid.js";
import type { Mode } from "./link.js";
import { gridIn, hintBeforeSearch } from "./state.js";
import type { Store } from "./store.js";

interface Board extends Store {
  select(cell: number): void;
  setMode(mode: Mode): void;
  enter(digit: number, isPencilling: boolean): void;
  edit(edit: Edit): void;
}

export class Hints {
  constructor(
    private readonly board: Board,
    private readonly runner: Runner,
  ) {}

  /** It is asked again when an awaited verdict comes. */
  ask(): void {
    const { board } = this;
    const hint = hintBeforeSearch(board.state);
    if (hint.type === "wrong") this.playAt(hint.cells[0]);
    board.set({ hint, showsSolution: false });
    if (hint.type !== "seeking") return;
    const position = withPlayed(gridIn(board.state)!, board.state.present.played);
    this.runner.run("hint", dataOf(position), {
      reply: (found) => {
        this.playAt(position.givens.findIndex((_, cell) => position.cellName(cell) === found.cell));
        board.set({ hint: { type: "found", hint: found, cell: board.state.cursor } });
      },
      end: (reason) => reason && board.set({ hint: { type: "refused", reason } }),
    });
  }

  /** Picking the same step again lights them all. */
  pickStep(step: number): void {
    const { hint } = this.board.state;
    if (hint?.type === "found")
      this.board.set({ hint: { ...hint, step: step === hint.step ? undefined : step } });
  }

  /** Places the hint's digit, or erases the wrong ones. */
  follow(): void {
    const { board } = this;
    const { hint, present } = board.state;
    if (hint?.type === "found") {
      board.select(hint.cell);
      board.enter(hint.hint.digit, false);
    } else if (hint?.type === "wrong") {
      const played = present.played.map((digit, cell) => (hint.cells.includes(cell) ? 0 : digit));
      board.edit(() => withPlay(present, { played }));
    }
  }

  close(): void {
    this.runner.cancel("hint");
    this.board.set({ hint: undefined });
  }

  /** Whoever gets a hint is playing. */
  private playAt(cell: number): void {
    if (this.board.state.present.mode === "set") this.board.setMode("play");
    this.board.select(cell);
  }
}

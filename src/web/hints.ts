// The steps that lead to the next digit.
import type { CellDigit, Step } from "../core/step.js";
import type { GridPuzzle } from "../logic/family.js";
import type { Board } from "./board.js";
import { byId, create, hide, onClick, say } from "./dom.js";
import { symbolsOf } from "./editing.js";
import { dataOf } from "./puzzle-data.js";
import { Runner } from "./runner.js";

export class HintPanel {
  private readonly runner = new Runner();
  private placement: CellDigit | undefined;

  constructor(
    private readonly board: Board,
    enter: (digit: number) => void,
  ) {
    onClick("hint-close", () => this.close());
    onClick("hint-place", () => {
      board.selectNamed(this.placement!.cell);
      enter(this.placement!.digit);
    });
  }

  get isOpen(): boolean {
    return !byId("hints").hidden;
  }

  /** The puzzle must be unique. */
  seek(puzzle: GridPuzzle): void {
    this.tell("Looking for the next digit…");
    this.runner.run("hint", dataOf(puzzle), {
      reply: (step) => this.add(puzzle, step),
      end: (error) => {
        if (!this.placement) say("hint-status", `No hint: ${error ?? "no technique applies"}.`);
      },
    });
  }

  /** Opens the panel with a message and no steps. */
  tell(message: string): void {
    this.close();
    byId("hint-steps").replaceChildren();
    byId("hint-place").hidden = true;
    byId("hints").hidden = false;
    say("hint-status", message);
  }

  close(): void {
    this.runner.cancel();
    this.placement = undefined;
    this.board.highlight([]);
    hide("hints", "hint");
  }

  private add(puzzle: GridPuzzle, { text, cells, placements }: Step): void {
    const steps = byId("hint-steps");
    steps.append(create("li", {}, text));
    steps.scrollTop = steps.scrollHeight;
    this.placement = placements.at(0);
    if (!this.placement) return;
    const { cell, digit } = this.placement;
    this.board.highlight([cell, ...cells]);
    this.board.selectNamed(cell);
    say("hint-status", `${cell} must be ${symbolsOf(puzzle)[digit - 1]}.`);
    byId("hint-place").hidden = false;
  }
}

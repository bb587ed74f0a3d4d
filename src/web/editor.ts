// The puzzle on the board, and everything that follows from a change to it.
import type { GridPuzzle } from "../logic/family.js";
import type { Puzzle } from "../puzzles/index.js";
import type { Solution } from "../puzzles/puzzle.js";
import { describePuzzle } from "../report/draw/picture.js";
import { counted } from "../report/wording.js";
import { Board } from "./board.js";
import { byId, onClick, say } from "./dom.js";
import { textOf, withColorSwapped, withDigit } from "./editing.js";
import { HintPanel } from "./hints.js";
import { Keypad } from "./keypad.js";
import type { Entry } from "./link.js";
import { VerdictPanel } from "./verdict.js";

interface State {
  readonly puzzle: Puzzle;
  readonly entry: Entry;
}

function subtitleOf(puzzle: Puzzle): string {
  if (puzzle.kind === "cover") return counted(puzzle.names.optionNumbers.length, "option");
  return counted(puzzle.givens.filter(Boolean).length, "given");
}

export class Editor {
  private readonly board = new Board();
  private readonly verdict = new VerdictPanel((solutions) => {
    this.draw(solutions);
    if (this.hints.isOpen) this.hint();
  });
  private readonly hints = new HintPanel(this.board, (digit) => this.enter(digit));
  private readonly keypad = new Keypad({
    enter: (digit) => this.enter(digit),
    swapColor: () =>
      this.edit((puzzle, cell) =>
        puzzle.kind === "str8ts" ? withColorSwapped(puzzle, cell) : puzzle,
      ),
    undo: () => this.undo(),
  });
  /** The last is on the board. */
  private readonly states: State[] = [];
  /** Up to two, once the check is done. */
  private solutions: readonly Solution[] | undefined;
  private showsSolution = false;

  /** `onChange` hears of each new puzzle, whether it was opened or edited. */
  constructor(private readonly onChange: (entry: Entry) => void) {
    onClick("solve", () => {
      this.showsSolution = !this.showsSolution;
      this.draw(this.solutions);
    });
    onClick("hint", () => this.hint());
  }

  open(puzzle: Puzzle, entry: Entry): void {
    this.showsSolution = false;
    this.states.push({ puzzle, entry });
    this.refresh();
  }

  /** Dims the last puzzle, so that it cannot pass for the text. */
  refuse(reason: string): void {
    this.hints.close();
    this.verdict.refuse(reason);
    this.setUsable(false);
    say("solution");
  }

  private get puzzle(): Puzzle {
    return this.states.at(-1)!.puzzle;
  }

  private setUsable(isUsable: boolean): void {
    byId("editor").inert = !isUsable;
    for (const id of ["solve", "hint", "share"]) byId<HTMLButtonElement>(id).disabled = !isUsable;
  }

  private enter(digit: number): void {
    this.edit((puzzle, cell) =>
      puzzle.givens[cell] === digit && digit !== 0 ? puzzle : withDigit(puzzle, cell, digit),
    );
  }

  private edit(change: (puzzle: GridPuzzle, cell: number) => GridPuzzle): void {
    if (this.puzzle.kind === "cover") return;
    const puzzle = change(this.puzzle, this.board.selected);
    const text = textOf(puzzle);
    if (text === textOf(this.puzzle)) return;
    this.states.push({ puzzle, entry: { text } });
    this.refresh();
  }

  private undo(): void {
    if (this.states.length < 2) return;
    this.states.pop();
    this.refresh();
  }

  private refresh(): void {
    const { puzzle, entry } = this.states.at(-1)!;
    this.setUsable(true);
    say("title", entry.note ?? describePuzzle(puzzle));
    byId("title").title = entry.note ?? "";
    say("subtitle", `${entry.note ? `${describePuzzle(puzzle)}, ` : ""}${subtitleOf(puzzle)}`);
    byId("undo").ariaDisabled = String(this.states.length < 2);
    this.keypad.show(puzzle);
    this.hints.close();
    this.draw(undefined);
    this.verdict.analyse(puzzle);
    this.onChange(entry);
  }

  private draw(solutions: readonly Solution[] | undefined): void {
    this.solutions = solutions;
    const [first, second] = solutions ?? [];
    const solution = this.showsSolution ? first : undefined;
    this.board.show(this.puzzle, { solution, pair: second && [first, second] });
    byId("solve").ariaPressed = String(this.showsSolution);
    const written = solution && this.puzzle.write(solution);
    say("solution", Array.isArray(written) ? `Options ${written.join(" ")}` : written);
  }

  private hint(): void {
    const { puzzle, solutions, hints } = this;
    if (puzzle.kind === "cover") return hints.tell("Hints are for Sudoku and Str8ts.");
    if (!solutions) return hints.tell("Waiting for the verdict…");
    if (solutions.length !== 1) return hints.tell("A hint needs a puzzle with one solution.");
    const isFull = solutions[0].every((digit, cell) => digit === puzzle.givens[cell]);
    if (isFull) hints.tell("The grid is full, and right.");
    else hints.seek(puzzle);
  }
}

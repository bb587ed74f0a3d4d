// Every action on the page's state. It knows no DOM, and leaves all searching to a runner.
import { dataOf, type GridPuzzle, puzzleFrom } from "../../families/index.js";
import type { GenerateOptions } from "../../setting/generate/request.js";
import type { ListFile, Runner } from "../jobs.js";
import type { GridChoice } from "../part.js";
import { type Mode, type NewGame, parseLink, type PuzzleEntry } from "./link.js";
import { finished, newCheck, withReport } from "./list-check.js";
import { isReadAs, partOf } from "./read-as.js";
import { emptyGrid, fitted, fixedAs, textOf, withDigit, withPlayed } from "./setting.js";
import {
  type Analysis,
  FIRST_STATE,
  gridIn,
  hintBeforeSearch,
  type History,
  type PageState,
  puzzleIn,
  type Snapshot,
} from "./state.js";

export class Model {
  state = FIRST_STATE;
  private readonly views: ((state: PageState) => void)[] = [];

  constructor(private readonly runner: Runner) {}

  subscribe(render: (state: PageState) => void): void {
    this.views.push(render);
  }

  // The text, and the history.

  open(game: NewGame): void {
    const { present, openings } = this.state;
    this.commit(
      { mode: present.mode, played: [], ...game },
      { selected: 0, showsSolution: false, openings: openings + 1 },
    );
  }

  /** Opens a whole text, or the game in a link to this page. */
  paste(text: string): void {
    this.open(parseLink(text.trim()) ?? { entry: { text, readAs: this.present.entry.readAs } });
  }

  /** Keystrokes between one puzzle and the next make one step of the history. */
  type(text: string): void {
    const { past, present } = this.state;
    const { entry, mode, isTyped, reading } = present;
    const typed = { entry: { text, readAs: entry.readAs }, mode, played: [], isTyped: true };
    const goesOn = isTyped && !reading && Math.abs(text.length - entry.text.length) <= 1;
    this.goTo({ past: goesOn ? past : [...past, present], present: typed, future: [] });
  }

  /** The choice replaces a variant that the text names, as it does after an edit. */
  readAs(readAs: string): void {
    const { entry, mode, played, reading } = this.present;
    const grid = gridIn(this.state);
    const namesVariant = readAs && grid && !reading!.isList && entry.text.includes('"variant"');
    const bare = namesVariant && partOf(grid).withoutVariant?.(grid);
    const text = bare ? textOf(bare) : entry.text;
    this.commit({ entry: { text, readAs, note: reading?.note ?? entry.note }, mode, played });
  }

  undo(): void {
    const { past, present, future } = this.state;
    if (past.length === 0) return this.refuse("There is nothing to undo.");
    this.goTo({ past: past.slice(0, -1), present: past.at(-1)!, future: [present, ...future] });
  }

  redo(): void {
    const { past, present, future } = this.state;
    if (future.length === 0) return this.refuse("There is nothing to redo.");
    this.goTo({ past: [...past, present], present: future[0], future: future.slice(1) });
  }

  // The board.

  select(selected: number): void {
    if (selected !== this.state.selected) this.set({ selected, notice: undefined });
  }

  setMode(mode: Mode): void {
    this.closeHint();
    this.set({ present: { ...this.present, mode }, notice: undefined });
  }

  /** Sets a given, or plays a digit, in the selected cell. 0 erases. */
  enter(digit: number): void {
    const { present, selected: cell } = this.state;
    const grid = this.gridToChange();
    if (!grid) return;
    const name = grid.cellName(cell);
    const isPlaying = present.mode === "play";
    const fixed = isPlaying && fixedAs(grid, cell);
    if (fixed) return this.refuse(`${name} is ${fixed}. Choose Set to change the puzzle.`);
    const edited = withDigit(grid, cell, digit);
    if (isPlaying ? present.played[cell] === digit : textOf(edited) === textOf(grid)) {
      return this.refuse(`${name} ${digit === 0 ? "is empty" : "holds that digit"} already.`);
    }
    if (!isPlaying) return this.edit(edited);
    this.commit({ ...present, played: present.played.with(cell, digit) }, { showsSolution: false });
  }

  swapColor(): void {
    const grid = this.gridToChange();
    const edited = grid && partOf(grid).withColorSwapped?.(grid, this.state.selected);
    if (!edited) return;
    if (this.present.mode === "play") this.refuse("Choose Set to change the black cells.");
    else if (typeof edited === "string") this.refuse(edited);
    else this.edit(edited);
  }

  // The verdict.

  analyse(): void {
    const puzzle = puzzleIn(this.state);
    this.runner.cancel("analyse");
    this.setAnalysis(puzzle && { isRunning: true });
    if (!puzzle) return;
    const { doubt } = this.present.reading!;
    this.runner.run("analyse", doubt ? { ...dataOf(puzzle), doubt } : dataOf(puzzle), {
      reply: (report) => this.setAnalysis({ ...this.state.analysis!, ...report }),
      end: (error) => this.endAnalysis(error && `the search failed (${error})`),
    });
  }

  stopAnalysis(): void {
    this.runner.cancel("analyse");
    this.endAnalysis("the search was stopped");
  }

  toggleSolution(): void {
    this.closeHint();
    this.set({ showsSolution: !this.state.showsSolution });
  }

  // Hints.

  /** It is asked again when an awaited verdict comes. */
  askHint(): void {
    const hint = hintBeforeSearch(this.state);
    // Whoever gets a hint is playing.
    if (hint.type === "wrong" || hint.type === "seeking") this.setMode("play");
    this.set({ hint, showsSolution: false });
    if (hint.type === "wrong") this.select(hint.cells[0]);
    if (hint.type !== "seeking") return;
    this.runner.run("hint", dataOf(withPlayed(gridIn(this.state)!, this.present.played)), {
      reply: (found) => {
        this.set({ hint: { type: "found", hint: found }, selected: this.cellNamed(found.cell) });
      },
      end: (reason) => reason && this.set({ hint: { type: "refused", reason } }),
    });
  }

  /** Picking the same step again lights them all. */
  pickStep(step: number): void {
    const { hint } = this.state;
    if (hint?.type === "found")
      this.set({ hint: { ...hint, step: step === hint.step ? undefined : step } });
  }

  /** Places the hint's digit, or erases the wrong ones. */
  followHint(): void {
    const { hint, present } = this.state;
    if (hint?.type === "found") {
      this.select(this.cellNamed(hint.hint.cell));
      this.enter(hint.hint.digit);
    } else if (hint?.type === "wrong") {
      const played = present.played.map((digit, cell) => (hint.cells.includes(cell) ? 0 : digit));
      this.commit({ ...present, played });
    }
  }

  closeHint(): void {
    this.runner.cancel("hint");
    this.set({ hint: undefined });
  }

  // New puzzles.

  openEmpty(shape: GridChoice): void {
    this.open({ entry: { text: textOf(emptyGrid(shape)) }, mode: "set" });
  }

  generate(options: GenerateOptions): void {
    const note = options.grade && `A new ${String(options.grade)} puzzle`;
    this.runner.cancel("open");
    this.set({ isGenerating: true, generatorNotice: undefined });
    let entry: PuzzleEntry;
    this.runner.run("generate", options, {
      reply: (data) => (entry = { text: textOf(puzzleFrom(data) as GridPuzzle), note }),
      end: (error) => {
        this.stopGenerating(error && `No puzzle: ${error}.`);
        if (!error) this.open({ entry, mode: "play" });
      },
    });
  }

  stopGenerating(generatorNotice?: string): void {
    this.runner.cancel("generate");
    this.set({ isGenerating: false, generatorNotice });
  }

  // Files.

  /** Checks the file as a list, and opens its puzzle if it has just one. */
  openFile(list: ListFile): void {
    this.overtakeGenerator();
    this.checkList(list);
    // The list's check reports whatever is wrong with the file.
    this.runner.run("open", list, {
      reply: (entry) => this.open({ entry }),
      end: (error) => {
        const unopened = `The puzzle is checked here, but not opened: ${error}.`;
        if (error) this.set({ list: { ...this.state.list!, unopened } });
      },
    });
  }

  stopList(): void {
    this.runner.cancel("list");
    this.set({ list: finished(this.state.list!, "stopped") });
  }

  private get present(): Snapshot {
    return this.state.present;
  }

  private set(changes: Partial<PageState>): void {
    this.state = { ...this.state, ...changes };
    for (const render of this.views) render(this.state);
  }

  private refuse(notice: string): void {
    this.set({ notice });
  }

  private commit(next: Snapshot, changes?: Partial<PageState>): void {
    const { past, present } = this.state;
    const isFirst = present === FIRST_STATE.present;
    this.goTo({ past: isFirst ? [] : [...past, present], present: next, future: [] }, changes);
  }

  /** Every step of the history ends the jobs that began before it, so none can replace it. */
  private goTo(history: History, changes?: Partial<PageState>): void {
    for (const job of ["read", "open", "hint"] as const) this.runner.cancel(job);
    this.overtakeGenerator();
    const { reading, fault } = history.present;
    const returnsToList = reading?.isList && reading !== this.present.reading;
    this.show(history, { hint: undefined, notice: undefined, ...changes });
    if (returnsToList) this.checkText();
    if (!reading && fault === undefined) this.read();
  }

  private overtakeGenerator(): void {
    const notice = "Generating was stopped, so as not to replace your puzzle.";
    if (this.state.isGenerating) this.stopGenerating(notice);
  }

  /** Keeps the selection, the player's digits and the analysis true to the puzzle. */
  private show({ past, present, future }: History, changes?: Partial<PageState>): void {
    const next = { ...this.state, past, present, future, ...changes };
    const grid = gridIn(next);
    if (grid) next.present = { ...present, played: fitted(grid, present.played) };
    if (grid && next.selected >= grid.givens.length) next.selected = 0;
    const isSame = puzzleIn(next) !== undefined && puzzleIn(next) === puzzleIn(this.state);
    this.set(isSame ? next : { ...next, analysis: undefined });
    if (!isSame) this.analyse();
  }

  private read(): void {
    const listed = this.state.list?.file;
    const settle = (outcome: Partial<Snapshot>): void =>
      this.show({ ...this.state, present: { ...this.present, ...outcome } });
    this.runner.run("read", this.present.entry, {
      reply: (reading) => {
        settle({ reading: { ...reading, puzzle: puzzleFrom(reading.puzzle) } });
        // A file that was dropped meanwhile keeps its place.
        if (reading.isList && this.state.list?.file === listed) this.checkText();
      },
      end: (fault) => fault && settle({ fault }),
    });
  }

  private gridToChange(): GridPuzzle | undefined {
    const { reading, fault } = this.present;
    if (fault) this.refuse("The text holds no puzzle. Mend it, or press Undo.");
    else if (!reading) this.refuse("The text is still being read.");
    return gridIn(this.state);
  }

  private edit(puzzle: GridPuzzle): void {
    const { entry, mode, played } = this.present;
    const readAs = isReadAs(puzzle, entry.readAs) ? entry.readAs : undefined;
    const reading = { puzzle, warnings: [], isList: false };
    this.commit({ entry: { text: textOf(puzzle), readAs }, mode, played, reading });
  }

  private cellNamed(name: string): number {
    const grid = gridIn(this.state)!;
    return grid.givens.findIndex((_, cell) => grid.cellName(cell) === name);
  }

  private setAnalysis(analysis: Analysis | undefined): void {
    this.set({ analysis });
    if (this.state.hint?.type === "waiting") this.askHint();
  }

  private endAnalysis(cutShort: string | undefined): void {
    this.setAnalysis({ ...this.state.analysis!, isRunning: false, cutShort });
  }

  private checkText(): void {
    const { text, readAs } = this.present.entry;
    this.checkList({ file: new Blob([text]), readAs });
  }

  private checkList(list: ListFile): void {
    this.set({ list: newCheck(list) });
    this.runner.run("list", list, {
      reply: (report) => this.set({ list: withReport(this.state.list!, report) }),
      end: (error) => this.set({ list: finished(this.state.list!, "ended", error) }),
    });
  }
}

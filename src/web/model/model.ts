// Every action on the page's state. It knows no DOM, and leaves all searching to a runner.
import type { Grade } from "../../core/ratings.js";
import { type GridPuzzle, puzzleFrom } from "../../families/index.js";
import { writeDraft } from "../../setting/generate/read-draft.js";
import type { GenerateOptions } from "../../setting/generate/request.js";
import type { ListFile, Runner } from "../jobs.js";
import type { GridChoice, RuleEntry } from "../part.js";
import { changingRules, type Edit, entering, swappingColors, withPuzzle } from "./edits.js";
import { type Mode, type NewGame, parseLink, type PuzzleEntry } from "./link.js";
import { Hints } from "./hints.js";
import { Lists } from "./lists.js";
import { partOf } from "./parts.js";
import { Searches } from "./searches.js";
import { emptyGrid, fitted, textOf } from "./grid.js";
import {
  FIRST_STATE,
  gridIn,
  type History,
  modeForNew,
  type PageState,
  puzzleIn,
  rulesOf,
  type Snapshot,
} from "./state.js";
import { Store } from "./store.js";
import { generatedNote } from "./title.js";

const ENDS_LIST = "The text now holds only this puzzle. Undo brings the list back.";
const SEVERAL_LINES = /\S.*[\r\n]\s*\S/;

export class Model extends Store {
  readonly searches: Searches;
  readonly lists: Lists;
  readonly hints: Hints;

  constructor(private readonly runner: Runner) {
    super();
    this.lists = new Lists(this, runner);
    this.hints = new Hints(this, runner);
    this.searches = new Searches(this, runner, () => {
      if (this.state.hint?.type === "waiting") this.hints.ask();
    });
  }

  private get present(): Snapshot {
    return this.state.present;
  }

  // The text, and the history.

  open(game: NewGame & Partial<Snapshot>, isFromList: boolean = false): void {
    const { present, openings } = this.state;
    if (!isFromList) this.lists.forgetText();
    this.commit(
      { mode: modeForNew(present), played: [], pencil: [], ...game },
      { cursor: 0, selection: [0], showsSolution: false, openings: openings + 1 },
    );
  }

  openNamed(entry: PuzzleEntry): void {
    this.open({ entry, mode: "play", modeBefore: modeForNew(this.present) });
  }

  /** Opens a whole text, or the game in a link to this page. */
  paste(text: string): void {
    const { past } = this.state;
    // The text was only cut.
    if (this.present.entry.text === "" && past.at(-1)?.entry.text === text) return this.undo();
    this.open({ ...(parseLink(text.trim()) ?? { entry: { text } }), mayBeList: true });
  }

  /** Keystrokes between one puzzle and the next make one step of the history. */
  type(text: string): void {
    const { past, present } = this.state;
    const { entry, reading, beforeTyping } = present;
    // A key that replaces the whole text ends the puzzle, with its title and the player's digits.
    const goesOn = text.trim().length > 1;
    const { played, pencil } = goesOn ? (beforeTyping ?? present) : FIRST_STATE.present;
    const typed: Snapshot = {
      entry: goesOn ? { ...entry, text } : { text },
      mode: goesOn ? present.mode : modeForNew(present),
      played,
      pencil,
      beforeTyping: { played, pencil },
      isBeingSet: goesOn && present.isBeingSet,
      mayBeList: this.lists.isOfText || (!reading && present.mayBeList),
    };
    this.lists.forgetText();
    const isOneStep = beforeTyping && !reading && Math.abs(text.length - entry.text.length) <= 1;
    this.goTo({ past: isOneStep ? past : [...past, present], present: typed, future: [] });
  }

  /** The choice replaces a variant that the text names, as it does after an edit. */
  readAs(readAs: string): void {
    const { entry, mode, played, pencil, reading, mayBeList } = this.present;
    const grid = gridIn(this.state);
    const namesVariant = readAs && grid && !reading!.isList && entry.text.includes('"variant"');
    const bare = namesVariant && partOf(grid).withoutVariant?.(grid);
    const text = bare ? textOf(bare, reading!.note) : entry.text;
    this.lists.forgetText();
    this.commit({ entry: { ...entry, text, readAs }, mode, played, pencil, mayBeList });
  }

  undo(): void {
    const { past, present, future } = this.state;
    if (past.length === 0) return this.refuse("There is nothing to undo.");
    this.revisit({ past: past.slice(0, -1), present: past.at(-1)!, future: [present, ...future] });
  }

  redo(): void {
    const { past, present, future } = this.state;
    if (future.length === 0) return this.refuse("There is nothing to redo.");
    this.revisit({ past: [...past, present], present: future[0], future: future.slice(1) });
  }

  // The board.

  select(cursor: number, selection: readonly number[] = [cursor]): void {
    const { state } = this;
    if (cursor !== state.cursor || selection.join() !== state.selection.join())
      this.set({ cursor, selection, notice: undefined });
  }

  /** A selection of several cells starts empty, unless it has begun. */
  toggleSeveral(): void {
    const { cursor, selection, selectsSeveral } = this.state;
    const kept = selectsSeveral ? [cursor] : selection.length > 1 ? selection : [];
    this.set({ selectsSeveral: !selectsSeveral, selection: kept, notice: undefined });
  }

  togglePencil(): void {
    this.set({ isPencilling: !this.state.isPencilling, notice: undefined });
  }

  setMode(mode: Mode): void {
    this.hints.close();
    if (this.state.generating?.isDraft) this.stopGenerating();
    const present = { ...this.present, mode, modeBefore: undefined, isBeingSet: mode === "set" };
    const { cursor } = this.state;
    const fresh = { selection: [cursor], selectsSeveral: false, picked: undefined };
    this.set({ present, notice: undefined, ...(mode !== this.present.mode && fresh) });
    this.searches.followMode();
  }

  /** Sets a given, or plays a digit or a pencil mark, in the selected cells. 0 erases. */
  enter(digit: number, isPencilling: boolean = this.state.isPencilling): void {
    const changes = this.present.mode === "play" ? { showsSolution: false } : {};
    this.edit(entering(digit, isPencilling), changes);
  }

  swapColors(): void {
    const grid = gridIn(this.state);
    if (!grid || partOf(grid).withColorsSwapped) this.edit(swappingColors, this.selectionUsed());
  }

  toggleSolution(): void {
    this.hints.close();
    this.set({ showsSolution: !this.state.showsSolution });
  }

  // Rules.

  /** Lights a rule, and selects its cells so that it can be changed. Picking it again lets it go. */
  pickRule(name: string | undefined): void {
    const { picked } = this.state;
    const rule = name === picked ? undefined : rulesOf(this.state).find((own) => own.name === name);
    const selecting = rule?.cells.length
      ? { cursor: rule.cells.at(-1)!, selection: rule.cells }
      : this.selectionUsed();
    this.set({ ...selecting, picked: rule?.name, notice: undefined });
  }

  /** Adds a rule on the selected cells, removes one by its name, or does both. */
  changeRules(added?: Omit<RuleEntry, "cells">, removed?: string): void {
    this.edit(changingRules(added, removed), this.selectionUsed());
  }

  // New puzzles.

  openEmpty(shape: GridChoice): void {
    this.open({ entry: { text: textOf(emptyGrid(shape)) }, mode: "set", isBeingSet: true });
  }

  generate(options: GenerateOptions): void {
    const note = options.grade && generatedNote(String(options.grade));
    this.make(options, (made) => this.open({ entry: { text: textOf(made), note }, mode: "play" }));
  }

  /** Adds givens until the puzzle is unique, and of this grade. */
  finishDraft(grade?: Grade): void {
    const draft = writeDraft({ puzzle: gridIn(this.state)! });
    this.make({ draft, grade }, (made) => this.commit(withPuzzle(this.present, made)));
  }

  stopGenerating(notice?: string): void {
    this.runner.cancel("generate");
    this.set({ generating: { ...this.state.generating!, isRunning: false, notice } });
  }

  /** Checks the file as a list, and opens its puzzle if it has just one. */
  openFile(list: ListFile): void {
    this.overtakeGenerator();
    this.lists.check(list);
    // The list's check reports whatever is wrong with the file.
    this.runner.run("open", list, {
      reply: (entry) => this.open({ entry }),
      end: (error) => {
        const unopened = `The puzzle is checked here, but not opened: ${error}.`;
        if (error) this.set({ list: { ...this.state.list!, unopened } });
      },
    });
  }

  // What the actions share.

  refuse(notice: string): void {
    this.set({ notice });
  }

  /** Cells that have had their rule or their colour make way for the next. */
  private selectionUsed(): Partial<PageState> {
    const { selectsSeveral, cursor } = this.state;
    return { selection: selectsSeveral ? [] : [cursor] };
  }

  edit(edit: Edit, changes?: Partial<PageState>): void {
    const { reading, fault } = this.present;
    const grid = gridIn(this.state);
    if (fault) return this.refuse("The text holds no puzzle. Mend it, or press Undo.");
    if (!reading) return this.refuse("The text is still being read.");
    const next = grid && edit(grid, this.state);
    if (typeof next === "string") return this.refuse(next);
    if (!next) return;
    const endsList = reading.isList && !next.isList;
    if (endsList) this.lists.forgetText();
    this.commit(next, { ...changes, notice: endsList ? ENDS_LIST : undefined });
  }

  private commit(next: Snapshot, changes?: Partial<PageState>): void {
    const { past, present } = this.state;
    const isFirst = present === FIRST_STATE.present;
    this.goTo({ past: isFirst ? [] : [...past, present], present: next, future: [] }, changes);
  }

  /** The solution would hide what changes. */
  private revisit(history: History): void {
    const { isList, entry } = history.present;
    const isOtherText = entry !== this.present.entry;
    if (isOtherText && this.present.isList) this.lists.forgetText();
    this.goTo(history, { showsSolution: false });
    if (isOtherText && isList) this.lists.checkText();
  }

  /** Every step of the history ends the jobs that began before it, so none can replace it. */
  private goTo(history: History, changes?: Partial<PageState>): void {
    for (const job of ["read", "open", "hint"] as const) this.runner.cancel(job);
    this.overtakeGenerator();
    const { reading, fault } = history.present;
    this.show(history, { hint: undefined, notice: undefined, picked: undefined, ...changes });
    if (!reading && fault === undefined) this.read();
  }

  private make(options: GenerateOptions, take: (made: GridPuzzle) => void): void {
    this.runner.cancel("open");
    this.set({ generating: { isDraft: !!options.draft, isRunning: true } });
    let made: GridPuzzle;
    this.runner.run("generate", options, {
      reply: (data) => (made = puzzleFrom(data) as GridPuzzle),
      end: (error) => {
        this.stopGenerating(error && `No puzzle: ${error}.`);
        if (!error) take(made);
      },
    });
  }

  private overtakeGenerator(): void {
    const { generating } = this.state;
    if (generating?.isRunning)
      this.stopGenerating("Generating was stopped, so as not to replace your puzzle.");
    else if (generating?.isDraft) this.set({ generating: undefined });
  }

  /** Keeps the selection, the player's digits and the searches true to the puzzle. */
  private show({ past, present, future }: History, changes?: Partial<PageState>): void {
    const next = { ...this.state, past, present, future, ...changes };
    const grid = gridIn(next);
    if (grid) next.present = { ...present, ...fitted(grid, present) };
    if (grid && Math.max(next.cursor, ...next.selection) >= grid.givens.length)
      Object.assign(next, { cursor: 0, selection: [0] });
    const isSame = puzzleIn(next) !== undefined && puzzleIn(next) === puzzleIn(this.state);
    if (!isSame) return this.searches.restart(next);
    this.set(next);
    this.searches.followMode();
  }

  private read(): void {
    const listed = this.state.list?.file;
    const { entry, mayBeList } = this.present;
    const settle = (outcome: Partial<Snapshot>): void => {
      this.show({ ...this.state, present: { ...this.present, ...outcome } });
      // A file that was dropped meanwhile keeps its place.
      if (outcome.isList && this.state.list?.file === listed) this.lists.checkText();
    };
    this.runner.run("read", entry, {
      reply: (first) =>
        settle({ reading: { ...first, puzzle: puzzleFrom(first.puzzle) }, isList: first.isList }),
      end: (fault) =>
        fault && settle({ fault, isList: mayBeList && SEVERAL_LINES.test(entry.text) }),
    });
  }
}

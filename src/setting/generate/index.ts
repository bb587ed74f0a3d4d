// Makes one puzzle: fill a grid, take givens out, and put some back if it came out too hard.
import type { Budget } from "../../core/budget.js";
import { UsageError } from "../../core/errors.js";
import type { Random } from "../../core/random.js";
import { type Grade, GRADES, isHarder } from "../../core/ratings.js";
import type { GridPuzzle } from "../../families/index.js";
import { gradePuzzle } from "../../logic/measures.js";
import { findSolutions } from "../../search/find.js";
import { Draft } from "../draft.js";
import type { Filling } from "../parts.js";
import type { Orbit } from "../symmetry.js";
import { describeBounds, isWithin } from "./options.js";
import type { GenerateRequest } from "./request.js";

/** With `maxRounds`, this ends a request that cannot be met, at the same point on every run. */
const MAX_NODES = 30_000_000;
/** Grading is slow, but spends few nodes. It counts toward that limit by the size of the grid. */
const GRADING_NODES_PER_CELL = 10;
/** How many trades in a row may fail to lose a clue before the grid is given up. */
const MAX_IDLE_TRADES = 300;
const ORBITS_PER_TRADE = 3;
/** A draft that is nearly unique leads to few puzzles. It is given up after so many old ones in a row. */
const MAX_REPEATS = 100;
/** A draft gets only this share of its rounds if none of its puzzles has come within a grade. */
const SHARE_IF_FAR_TOO_EASY = 1 / 5;

interface Generated {
  readonly puzzle: GridPuzzle;
  /** Set when a grade was asked for. */
  readonly grade?: Grade;
}

class Setter {
  private rounds = 0;
  private gradingNodes = 0;
  /** The puzzles from a draft that missed the request, and any grades that they had. */
  private readonly misses = new Set<string>();
  private readonly missedGrades = new Set<Grade>();
  private repeats = 0;
  /** The place in `GRADES` of the hardest puzzle so far, before any easing. */
  private hardest: number | undefined;

  constructor(
    private readonly request: GenerateRequest,
    private readonly random: Random,
    private readonly budget: Budget,
  ) {}

  run(): Generated {
    let failures = 0;
    let hasFilled = false;
    let filling: Filling | undefined;
    const { maxFailures = Infinity } = this.request.maker;
    while (failures < maxFailures && !this.isHopeless() && this.beginRound()) {
      const tries = { rounds: this.rounds, failures, last: filling };
      filling = this.request.maker.fill(this.random, this.budget, tries);
      if (!filling) failures++;
      else hasFilled = true;
      const generated = filling && this.carve(filling);
      if (generated) return generated;
    }
    throw new UsageError(`gave up after ${this.rounds} tries: ${this.shortfall(hasFilled)}`);
  }

  private isHopeless(): boolean {
    const { maker, grades } = this.request;
    if (this.repeats >= MAX_REPEATS) return true;
    if (!maker.draft || !grades || this.hardest === undefined) return false;
    const isFarTooEasy = this.hardest < GRADES.indexOf(grades[0]) - 1;
    return isFarTooEasy && this.rounds >= SHARE_IF_FAR_TOO_EASY * maker.maxRounds;
  }

  private beginRound(): boolean {
    this.budget.spend(1);
    const nodes = this.budget.spent + this.gradingNodes;
    if (this.rounds >= this.request.maker.maxRounds || nodes > MAX_NODES) return false;
    this.rounds++;
    return true;
  }

  private shortfall(hasFilled: boolean): string {
    const { maker, grades, clues } = this.request;
    if (!hasFilled) return `found no ${maker.sought ?? "way to fill such a grid"}`;
    const kind = grades ? `${grades.join(" or ")} puzzle` : "puzzle";
    const count = clues[1] < Infinity ? ` with ${describeBounds(clues)} clues` : "";
    const cures = [grades && "other grades", count && "other numbers of clues"].filter(Boolean);
    const cure = cures.length > 0 ? `; allow ${cures.join(" or ")}` : "";
    if (!maker.draft) return `found no ${kind}${count} under these rules${cure}`;
    const others = GRADES.filter((grade) => this.missedGrades.has(grade)).join(", ");
    const missed = `found no ${kind}${count} from this draft`;
    return others
      ? `${missed} (it gave ${others})${cure}, or take givens out of it`
      : missed + cure;
  }

  private carve(filling: Filling): Generated | undefined {
    const { maker } = this.request;
    const draft = new Draft(filling.puzzle, filling.puzzle.givens, this.budget, maker.maxNodes);
    const generated = this.shape(draft, filling);
    if (generated || !maker.draft) return generated;
    const key = draft.puzzle.givens.join();
    this.repeats = this.misses.has(key) ? this.repeats + 1 : 0;
    this.misses.add(key);
    return undefined;
  }

  private shape(draft: Draft, { puzzle, orbits, areSpare }: Filling): Generated | undefined {
    const { maker, clues, grades } = this.request;
    if (areSpare) draft.thin(orbits, clues[0]);
    else draft.dig(orbits, clues[0]);
    if (draft.clues > clues[1]) this.trade(draft, orbits);
    if (!isWithin(draft.clues, clues)) return undefined;
    if (draft.isInDoubt && maker.mustBeMinimal) return undefined;
    if (!grades) return { puzzle: draft.puzzle };

    if (maker.isWorthGrading?.(draft.puzzle) === false) return undefined;
    const ceiling = this.ceilingOf(grades);
    // A finished puzzle comes without its solution.
    const digits = orbits.length > 0 ? draft.digits : findSolutions(puzzle, 1, this.budget)[0];
    let grade = this.gradeOf({ puzzle: draft.puzzle, digits }, ceiling);
    this.hardest = Math.max(this.hardest ?? 0, GRADES.indexOf(grade));
    if (isHarder(grade, ceiling)) {
      const blanks = orbits.filter((orbit) => !draft.has(orbit));
      if (blanks.length === 0 || draft.clues === clues[1]) return undefined;
      if (maker.hasEveryGrade && clues[0] === 0 && clues[1] === Infinity) return undefined;
      const held = orbits.filter((orbit) => draft.has(orbit));
      draft.add(blanks.flat());
      grade = this.digGently(draft, blanks, ceiling) ?? "gentle";
      if (maker.draft) grade = this.digAgain(draft, held, ceiling) ?? grade;
    }
    if (!isWithin(draft.clues, clues)) return undefined;
    if (grades.includes(grade)) return { puzzle: draft.puzzle, grade };
    this.missedGrades.add(grade);
    return undefined;
  }

  /** A draft may lead only to grades in a gap of the list, so its rounds take turns to aim below each gap. */
  private ceilingOf(grades: readonly Grade[]): Grade {
    if (!this.request.maker.draft) return grades[grades.length - 1];
    const tops = grades.filter((grade) => !grades.includes(GRADES[GRADES.indexOf(grade) + 1]));
    return tops.toReversed()[(this.rounds - 1) % tops.length];
  }

  private gradeOf(
    { puzzle, digits }: { puzzle: GridPuzzle; digits: ArrayLike<number> },
    ceiling: Grade,
  ): Grade {
    this.gradingNodes += GRADING_NODES_PER_CELL * puzzle.givens.length;
    return gradePuzzle(puzzle, digits, this.budget, ceiling);
  }

  /** Looks for fewer clues nearby: adds a few, digs again, and keeps what is no worse. */
  private trade(draft: Draft, orbits: readonly Orbit[]): void {
    const [least, most] = this.request.clues;
    for (let idle = 0; draft.clues > most && idle < MAX_IDLE_TRADES && this.beginRound(); idle++) {
      const before = draft.clues;
      const shuffled = this.random.shuffled(orbits);
      const held = shuffled.filter((orbit) => draft.has(orbit));
      const added = shuffled.filter((orbit) => !draft.has(orbit)).slice(0, ORBITS_PER_TRADE);
      draft.add(added.flat());
      draft.dig([...held, ...added], least);
      if (draft.clues < before) idle = 0;
      if (draft.clues <= before) continue;
      draft.add(held.flat());
      draft.remove(added.flat());
    }
  }

  /**
   * Takes out as many of these spare givens as leave the puzzle within the ceiling, by halves.
   * Returns its new grade, if any could go.
   */
  private digGently(draft: Draft, orbits: readonly Orbit[], ceiling: Grade): Grade | undefined {
    const cells = orbits.flat();
    draft.remove(cells);
    const grade = this.gradeOf(draft, ceiling);
    if (!isHarder(grade, ceiling)) return grade;
    draft.add(cells);
    if (orbits.length <= 1) return undefined;
    const half = orbits.length >> 1;
    const first = this.digGently(draft, orbits.slice(0, half), ceiling);
    return this.digGently(draft, orbits.slice(half), ceiling) ?? first;
  }

  /** The givens that eased a puzzle may do the work of these. Returns its new grade, if any could go. */
  private digAgain(draft: Draft, orbits: readonly Orbit[], ceiling: Grade): Grade | undefined {
    let grade: Grade | undefined;
    for (const orbit of orbits) {
      draft.dig([orbit], this.request.clues[0]);
      if (!draft.has(orbit)) grade = this.digGently(draft, [orbit], ceiling) ?? grade;
    }
    return grade;
  }
}

/** @throws UsageError if no such puzzle turns up, and OutOfBudget. */
export function generatePuzzle(
  request: GenerateRequest,
  random: Random,
  budget: Budget,
): Generated {
  return new Setter(request, random.fork(request.stream), budget).run();
}

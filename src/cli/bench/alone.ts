// Times puzzles one at a time, through the library's `check` or `count`.
import { call } from "../../commands/answer.js";
import type { Command } from "../../commands/command.js";
import { EngineError } from "../../core/errors.js";
import { Random } from "../../core/random.js";
import { range } from "../../core/range.js";
import { shufflePuzzle } from "../../families/index.js";
import { isCutShort } from "../../families/result.js";
import type { EngineChoice } from "../../search/options.js";
import type { Referee } from "./counts.js";
import { heed } from "./heed.js";
import type { PuzzleRow } from "./rows.js";
import { commandFor } from "./settings.js";
import type { Trial } from "./solvers.js";
import { mean, spreadOf } from "./statistics.js";

/** So many stand for a list whose puzzles are not shown one by one. */
const SAMPLE = 500;
/** The puzzles share out these shuffles and nodes. No clock has a say, so a seed fixes the nodes. */
const SHUFFLES = { least: 4, most: 200, shared: 2000 };
const SHARED_NODES = 2 ** 21;
/** Among a million calls, some are held up in two passes. */
const PASSES = 3;
const ALONE = { threads: 1, wholeProcess: false, puzzles: 1 } as const;

/** One puzzle's passes on one engine. Every pass has the same shuffles. */
interface Tally {
  readonly entry: number;
  /** For each pass, the mean time. */
  readonly times: number[];
  /** For each shuffle, its least time, so that a pause of the machine makes no puzzle look hard. */
  readonly best: number[];
  nodes?: number;
  isTimedOut?: boolean;
}

/** One engine on the first entries of a workload. */
export class LoneTimer {
  private readonly tallies: readonly Tally[];
  private readonly command: Command;
  private passes = 0;
  private spentMs = 0;
  /** Those of the last search. */
  private nodes = 0;

  /** Unless each puzzle is listed, only their mean is wanted, so the first to time out ends the work. */
  constructor(
    private readonly trial: Trial,
    private readonly engine: EngineChoice,
    command: Command,
    private readonly isListed: boolean,
  ) {
    const count = Math.min(trial.workload.entries.length, isListed ? Infinity : SAMPLE);
    this.tallies = range(count).map((entry) => ({ entry, times: [], best: [] }));
    // The option `stats` would give nodes too, but of another and far slower search.
    this.command = {
      ...command,
      answer: (record, options, turn) => {
        const answer = command.answer(record, options, turn);
        this.nodes = turn.nodes ?? 0;
        return answer;
      },
    };
  }

  /** Makes passes until this share of its work is done. */
  async advance(share: number, referee: Referee): Promise<void> {
    const { runs, timeMs } = this.trial.settings;
    // The first pass is cold, so it is never the only one.
    const passes = Math.min(PASSES, runs + 1);
    while (this.passes < share * passes || this.spentMs < share * timeMs) {
      const open = this.tallies.filter(({ isTimedOut }) => !isTimedOut);
      if (open.length < (this.isListed ? 1 : this.tallies.length)) return;
      const began = performance.now();
      for (const tally of open) {
        await this.time(tally, referee.countOf(tally.entry));
        if (tally.isTimedOut && !this.isListed) return;
      }
      this.passes++;
      this.spentMs += performance.now() - began;
    }
  }

  /** In the file's order. */
  rows(): PuzzleRow[] {
    return this.tallies.flatMap((tally) => this.rowOf(tally) ?? []).sort((a, b) => a.line - b.line);
  }

  private rowOf({ entry, times, best, nodes, isTimedOut }: Tally): PuzzleRow | undefined {
    const { title: file, entries } = this.trial.workload;
    const { line, note } = entries[entry];
    const row = { file, line, note, solver: this.engine, ...ALONE };
    if (isTimedOut) return { ...row, timedOut: true };
    if (times.length === 0) return undefined;
    const ms = mean(best);
    const timing = { runs: times.length, ms, puzzlesPerSecond: 1000 / ms, spread: spreadOf(times) };
    return { ...row, micros: 1000 * ms, nodes, shuffles: best.length, ...timing };
  }

  private async time(tally: Tally, right: bigint | undefined): Promise<void> {
    const { workload, settings, signal } = this.trial;
    const { puzzle, line } = workload.entries[tally.entry];
    const { engine } = this;
    const options = { ...commandFor(settings)[1], kind: puzzle.kind, engine } as const;
    const random = new Random(settings.seed, line);
    let [shuffles, ms, nodes] = [0, 0, 0];
    for (let isFixed = false; !isFixed && this.wantsMore(shuffles, nodes); shuffles++) {
      await heed(signal);
      const shuffle = shufflePuzzle(puzzle, random);
      const input = workload.inputOf(shuffle);
      const began = performance.now();
      const result = call(this.command, input, options);
      const took = performance.now() - began;
      ms += took;
      tally.best[shuffles] = Math.min(took, tally.best[shuffles] ?? took);
      tally.isTimedOut = isCutShort(result);
      if (tally.isTimedOut) return;
      if (result.count === undefined || result.count !== (right ?? result.count))
        throw new EngineError(`${workload.title}: line ${line}: alone, it gets a wrong answer`);
      nodes += this.nodes;
      isFixed = shuffle === puzzle;
    }
    tally.times.push(ms / shuffles);
    tally.nodes = nodes / shuffles;
  }

  private wantsMore(shuffles: number, nodes: number): boolean {
    const { length } = this.tallies;
    const asked = this.trial.settings.shuffles;
    const least = asked ?? (this.isListed ? SHUFFLES.least : 1);
    if (asked || shuffles < least) return shuffles < least;
    return (
      shuffles < Math.min(SHUFFLES.most, SHUFFLES.shared / length) && nodes < SHARED_NODES / length
    );
  }
}

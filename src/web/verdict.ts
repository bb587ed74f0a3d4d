// The verdict and the count, which follow each change of the puzzle.
import type { Result, Verdict } from "../core/result.js";
import type { Puzzle } from "../puzzles/index.js";
import type { Solution } from "../puzzles/puzzle.js";
import { drawingObstacle } from "../report/draw/picture.js";
import { counted, grouped, percent } from "../report/wording.js";
import { byId, hide, onClick, say } from "./dom.js";
import type { Analysis } from "./messages.js";
import { dataOf } from "./puzzle-data.js";
import { Runner } from "./runner.js";

/** A quick answer replaces the last one with no word of progress in between. */
const QUIET_MS = 150;
/** Below this share, the size of the whole says more than a percentage. */
const TINY_SHARE = 0.001;

const HEADINGS: Readonly<Record<Verdict, string>> = {
  unique: "Unique",
  multiple: "Multiple",
  none: "No solution",
  undecided: "Undecided",
  invalid: "Invalid",
};

function detailOf(puzzle: Puzzle, { verdict, reason, differs }: Result): string | undefined {
  if (verdict !== "multiple" || drawingObstacle(puzzle)) return reason;
  if (!differs) return "Two of them differ in the marked options.";
  return `Two of them differ in the ${differs.length} marked cells.`;
}

function outlookOf({ count, share }: { count: bigint; share?: number }): string {
  if (!share) return "";
  if (share >= TINY_SHARE) return `, about ${percent(share)}`;
  return `, of roughly 10^${Math.round(Math.log10(Number(count) / share))}`;
}

export class VerdictPanel {
  private readonly runner = new Runner();
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Set once the puzzle is known to be ambiguous. */
  private found: bigint | undefined;

  constructor(private readonly onChecked: (solutions: readonly Solution[]) => void) {
    onClick("stop", () => this.stop());
  }

  analyse(puzzle: Puzzle): void {
    this.rest();
    this.found = undefined;
    byId("status").ariaBusy = "true";
    this.timer = setTimeout(() => {
      this.state(undefined);
      this.showProgress("Searching…");
    }, QUIET_MS);
    this.runner.run("analyse", dataOf(puzzle), {
      reply: (analysis) => this.update(puzzle, analysis),
      end: (error) => {
        this.rest();
        if (error !== undefined) this.state("undecided", "", error);
      },
    });
  }

  /** For text that holds no puzzle. */
  refuse(reason: string): void {
    this.rest();
    this.state("invalid", "", reason);
  }

  private update(puzzle: Puzzle, analysis: Analysis): void {
    if (analysis.type === "checked") {
      const { result, solutions } = analysis;
      clearTimeout(this.timer);
      if (!result.exact) this.found = result.count;
      const count = `${result.exact ? "" : "at least "}${counted(result.count!, "solution")}`;
      this.state(result.verdict, result.verdict === "none" ? "" : count, detailOf(puzzle, result));
      this.onChecked(solutions);
    } else if (analysis.type === "counted") {
      say("count", counted(analysis.count, "solution"));
    } else {
      const { count, share } = analysis;
      if (count > this.found!) this.found = count;
      this.showProgress(`${grouped(this.found!)} so far${outlookOf(analysis)}`, share);
    }
  }

  private stop(): void {
    this.rest();
    if (this.found === undefined) this.state("undecided", "", "The search was stopped.");
    else say("count", `at least ${counted(this.found, "solution")}; the count was stopped`);
  }

  private state(verdict: Verdict | undefined, count?: string, detail?: string): void {
    byId("status").dataset.verdict = verdict ?? "";
    byId("status").ariaBusy = "false";
    say("verdict", verdict ? HEADINGS[verdict] : "Checking…");
    say("count", count);
    say("detail", detail);
  }

  private showProgress(text: string, share?: number): void {
    const bar = byId<HTMLProgressElement>("progress-bar");
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;
    say("progress-text", text);
    byId("progress").hidden = false;
  }

  private rest(): void {
    this.runner.cancel();
    clearTimeout(this.timer);
    hide("progress", "solve");
  }
}

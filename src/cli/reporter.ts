import { isatty } from "node:tty";
import type { ByteSource } from "../node/sources.js";
import { type SearchStatus, type Status, statusOf } from "../node/status.js";
import type { Delivery } from "../run/run.js";
import { furtherWarnings, otherTallies, type Summary, verdictTallies } from "../run/summary.js";
import { counted, duration, grouped, percent } from "../write/wording.js";
import { complain, showProgress, tell, warn } from "./messages.js";

const REFRESH_MS = 200;
const DAY_MS = 86_400_000;

function searchLine({ line, count, share, msLeft }: SearchStatus): string {
  const found = `${counted(count, "solution")} so far`;
  if (share === undefined) return `line ${line}: ${found}`;
  const pace = `about ${percent(share)}, ${duration(msLeft!)} left`;
  return `line ${line}: ${count > 0n ? `${found}, ` : ""}${pace}`;
}

/** `first` is where this run began, which is not nothing if it was resumed. */
function progressLine(status: Status, first: Status): string {
  if (status.search) return searchLine(status.search);
  const { records, share, elapsedMs } = status;
  const parts = [
    counted(records, "puzzle"),
    `${grouped(((records - first.records) * 1000) / elapsedMs)} a second`,
  ];
  const gained = (share ?? 0) - (first.share ?? 0);
  if (share !== undefined && gained > 0)
    parts.push(percent(share), `${duration((elapsedMs * (1 - share)) / gained)} left`);
  return parts.join(", ");
}

function summaryLine(summary: Summary, elapsedMs: number, doneWord: string): string {
  const verdicts = verdictTallies(summary, doneWord).join(", ");
  const done = `${counted(summary.records, "puzzle")} in ${duration(elapsedMs)}`;
  return [verdicts ? `${done}: ${verdicts}` : done, ...otherTallies(summary)].join("; ");
}

/** Tells a person how a run is going, and how it went. `quiet` leaves only warnings. */
export class Reporter {
  private readonly began = performance.now();
  private shownAt = this.began;
  private first: Status | undefined;
  private latest: Delivery | undefined;
  private warningsShown = 0;
  private summary: Summary | undefined;
  private endlessAt: string | undefined;
  private readonly isTerminal = isatty(2);
  private readonly timer = setInterval(() => this.refresh(), REFRESH_MS).unref();

  constructor(
    private readonly sources: readonly ByteSource[],
    private readonly quiet: boolean,
    /** Whether no budget will end the work, however long it would take. */
    private readonly isUnbounded: boolean,
  ) {}

  update(delivery: Delivery): void {
    const { warnings } = (this.summary = delivery.summary);
    for (const warning of warnings.slice(this.warningsShown)) warn(warning);
    this.warningsShown = warnings.length;
    if (!delivery.checkpoint) return;
    this.latest = delivery;
    this.first ??= statusOf(delivery, this.sources, 0);
    this.refresh();
  }

  stop(): void {
    clearInterval(this.timer);
    showProgress("");
    const further = this.summary && furtherWarnings(this.summary);
    if (further) complain(`${further}; --format jsonl gives each result's own`);
  }

  summarize(summary: Summary, isInterrupted: boolean, doneWord: string = "solved"): void {
    if (this.quiet || (summary.records === 0 && !isInterrupted)) return;
    tell(
      `${isInterrupted ? "interrupted after " : ""}${summaryLine(summary, performance.now() - this.began, doneWord)}`,
    );
  }

  private refresh(): void {
    const now = performance.now();
    if (!this.latest || now - this.shownAt < REFRESH_MS) return;
    this.shownAt = now;
    const status = statusOf(this.latest, this.sources, now - this.began);
    if (status.search) this.warnIfEndless(status.search);
    // Someone who is typing puzzles in needs no line in their way.
    const isTyping = !status.search && this.sources.some(({ stats }) => stats?.isCharacterDevice());
    if (this.isTerminal && !this.quiet && !isTyping)
      showProgress(progressLine(status, this.first!));
  }

  private warnIfEndless({ file, line, msLeft = 0 }: SearchStatus): void {
    const place = `${file ? `${file}: ` : ""}line ${line}`;
    if (msLeft < DAY_MS || !this.isUnbounded || this.endlessAt === place) return;
    this.endlessAt = place;
    const slow = `cannot finish in a day (about ${duration(msLeft)})`;
    const isCount = this.latest!.checkpoint!.position.open!.progress.search;
    warn(
      `${place}: ${isCount ? `this count ${slow}; try --estimate or --limit` : `this ${slow}; take smaller steps`}`,
    );
  }
}

// A run's totals, and the same in words.
import { VERDICTS } from "../core/result.js";
import { counted, grouped } from "../write/wording.js";

/** How many of each thing a run has met. */
export interface Totals {
  records: number;
  unique: number;
  multiple: number;
  none: number;
  undecided: number;
  invalid: number;
  /** Records whose search a budget or a signal ended early. */
  cutShort: number;
  rightLabels: number;
  wrongLabels: number;
  /** Records that make the exit status 1. */
  failed: number;
  /** Inputs that held no puzzle, or could not be read to their end. */
  unreadInputs: number;
  skippedLines: number;
  commentedOut: number;
  /** The warnings of all records. */
  warningCount: number;
  /** Search nodes. They vary from run to run when searches are shared. */
  nodes: number;
}

const MAX_WARNINGS = 20;

export interface Summary extends Totals {
  /** The first few only. */
  warnings: string[];
}

export function emptySummary(): Summary {
  return {
    records: 0,
    unique: 0,
    multiple: 0,
    none: 0,
    undecided: 0,
    invalid: 0,
    cutShort: 0,
    rightLabels: 0,
    wrongLabels: 0,
    failed: 0,
    unreadInputs: 0,
    skippedLines: 0,
    commentedOut: 0,
    warningCount: 0,
    nodes: 0,
    warnings: [],
  };
}

function keepWarnings(summary: Summary, warnings: readonly string[]): void {
  summary.warnings.push(...warnings.slice(0, MAX_WARNINGS - summary.warnings.length));
}

export function addWarnings(summary: Summary, warnings: readonly string[]): void {
  summary.warningCount += warnings.length;
  keepWarnings(summary, warnings);
}

export function addSummary(summary: Summary, { warnings, ...totals }: Summary): void {
  for (const key of Object.keys(totals) as (keyof Totals)[]) summary[key] += totals[key];
  keepWarnings(summary, warnings);
}

/** Says how many warnings the summary has not kept, if there are any. */
export function furtherWarnings({ warningCount, warnings }: Summary): string | undefined {
  const count = warningCount - warnings.length;
  return count > 0 ? `${counted(count, "more warning")} not shown` : undefined;
}

/** `doneWord` names the records that have an answer but no verdict. */
export function verdictTallies(totals: Totals, doneWord: string = "solved"): string[] {
  const done = VERDICTS.reduce((rest, verdict) => rest - totals[verdict], totals.records);
  const tallies = [
    [done, doneWord] as const,
    ...VERDICTS.map((verdict) => [totals[verdict], verdict] as const),
  ];
  return tallies.filter(([count]) => count > 0).map(([count, word]) => `${grouped(count)} ${word}`);
}

export function otherTallies(totals: Totals): string[] {
  const { cutShort, undecided, rightLabels, wrongLabels, skippedLines, commentedOut } = totals;
  return [
    cutShort > undecided && `${grouped(cutShort)} cut short`,
    rightLabels > 0 && counted(rightLabels, "right label"),
    wrongLabels > 0 && counted(wrongLabels, "wrong label"),
    skippedLines > 0 && `${counted(skippedLines, "line")} skipped`,
    commentedOut > 0 && `${counted(commentedOut, "puzzle")} commented out`,
  ].filter((tally) => tally !== false);
}

import { fails, wasCutShort } from "../commands/answer.js";
import type { Job } from "../commands/command.js";
import type { Totals } from "../core/totals.js";
import type { Result } from "../families/result.js";
import { counted } from "../write/wording.js";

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

export function addResult(summary: Summary, result: Result, job: Job, times: number = 1): void {
  summary.records += times;
  if (result.verdict) summary[result.verdict] += times;
  if (wasCutShort(job, result)) summary.cutShort += times;
  if (result.label) summary[result.label === "right" ? "rightLabels" : "wrongLabels"] += times;
  if (fails(job, result)) summary.failed += times;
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

// The check of a whole file, as far as it has come.
import { emptySummary } from "../../run/summary.js";
import { csvRow } from "../../write/csv.js";
import { counted, duration, grouped } from "../../write/wording.js";
import type { ListFile, ListReport } from "../jobs.js";

export interface ListCheck
  extends ListFile, Pick<ListReport, "summary" | "failures" | "columns" | "warnings"> {
  readonly name: string;
  readonly status: "running" | "stopped" | "ended";
  readonly began: number;
  readonly elapsed: number;
  readonly csv: readonly Blob[];
  readonly problems: readonly string[];
  /** Why a file's only puzzle is not on the board. */
  readonly unopened?: string;
}

export function newCheck({ file, readAs }: ListFile): ListCheck {
  const name = file instanceof File ? file.name : "Pasted text";
  const time = { began: performance.now(), elapsed: 0 };
  const lists = { failures: [], columns: [], csv: [], problems: [], warnings: [] };
  return { file, readAs, name, status: "running", summary: emptySummary(), ...time, ...lists };
}

export function withReport(
  check: ListCheck,
  { failures, csv, problem, ...latest }: ListReport,
): ListCheck {
  return {
    ...check,
    ...latest,
    failures: failures.length > 0 ? [...check.failures, ...failures] : check.failures,
    csv: csv.size > 0 ? [...check.csv, csv] : check.csv,
    problems: problem ? [...check.problems, problem] : check.problems,
  };
}

export function finished(check: ListCheck, status: ListCheck["status"], error?: string): ListCheck {
  const problems = error ? [...check.problems, error] : check.problems;
  return { ...check, status, problems, elapsed: performance.now() - check.began };
}

/** Why the results do not cover the whole file, if they do not. */
function gapIn({ status, problems }: ListCheck): string | undefined {
  if (status === "stopped") return "the check was stopped";
  return problems.length > 0 ? "some of the file could not be read" : undefined;
}

export function describeCheck(check: ListCheck): string {
  const { name, status, elapsed, summary, problems } = check;
  const { records, failed } = summary;
  if (status === "running") return `${name}: checking…`;
  if (records === 0 && problems.length > 0) return `${name}: nothing could be checked`;
  const done = `${counted(records, "puzzle")} in ${duration(elapsed)}`;
  const gap = gapIn(check);
  if (gap) return `${name}: partial, since ${gap}. Of ${done}, ${grouped(failed)} failed.`;
  return `${name}: ${done}; ${failed > 0 ? `${grouped(failed)} failing` : "all unique"}`;
}

/** Partial results say so in their name, and in a last row that survives a renaming. */
export function downloadOf(check: ListCheck): { name: string; label: string; csv: Blob } {
  const gap = gapIn(check);
  const reason = `these results are partial, since ${gap}`;
  const lastRow = gap ? csvRow({ verdict: "undecided", reason }, check.columns) : "";
  return {
    name: `${check.name.replace(/(\.\w+)?(\.gz)?$/, "")}${gap ? "-partial" : ""}-results.csv`,
    label: `Download the ${gap ? "partial " : ""}results as CSV`,
    csv: new Blob([...check.csv, lastRow], { type: "text/csv" }),
  };
}

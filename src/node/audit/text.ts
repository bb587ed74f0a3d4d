// An audit's summary in words: for the terminal, and the parts of that which the report has too.
import { range } from "../../core/range.js";
import { noFormReason } from "../../setting/canon.js";
import type { ChartColumn } from "../../write/chart.js";
import { asText, type Section, type Table } from "../../write/tables.js";
import { counted, grouped } from "../../write/wording.js";
import { countOf, FAULT_NAMES, FAULTS, placeText } from "./faults.js";
import type { AuditSummary } from "./summary.js";

const BAR_WIDTH = 36;
const EIGHTHS = " ▏▎▍▌▋▊▉";
const MOST_BARS = 16;
const MOST_FILES = 12;

/** It never rounds to all or to nothing. */
export function shareText(count: number, total: number): string {
  const share = ((100 * count) / total).toFixed(1);
  if (share === "0.0" && count > 0) return "<0.1%";
  return share === "100.0" && count < total ? ">99.9%" : `${share}%`;
}

export function headline({ clean, records, complete }: AuditSummary): string {
  const tally = `${grouped(clean)} of ${counted(records, "record")} clean`;
  return complete ? tally : `${tally}, but the audit did not finish`;
}

/** From the fewest givens to the most, in at most so many bars of equal ranges. */
export function givensBars({ givens }: AuditSummary, most: number): ChartColumn[] {
  const numbers = Object.keys(givens).map(Number);
  if (numbers.length === 0) return [];
  const span = numbers.at(-1)! + 1 - numbers[0];
  const width = Math.ceil(span / most);
  return range(Math.ceil(span / width)).map((bar) => {
    const first = numbers[0] + bar * width;
    const value = range(width).reduce((total, i) => total + (givens[first + i] ?? 0), 0);
    return { label: width === 1 ? `${first}` : `${first}–${first + width - 1}`, value };
  });
}

export function gradeBars({ sample }: AuditSummary): ChartColumn[] {
  return Object.entries(sample.grades).map(([label, value]) => ({ label, value }));
}

export function sampleTitle({ sample }: AuditSummary): string {
  return `Grades, in a sample of ${counted(sample.size, "unique puzzle")}`;
}

export function minimalText({ sample: { size, minimal, minimalUndecided } }: AuditSummary): string {
  const open = minimalUndecided > 0 ? `, and ${grouped(minimalUndecided)} undecided` : "";
  return `Minimal: ${grouped(minimal)} of the ${grouped(size)} (${shareText(minimal, size)})${open}.`;
}

export function exactOnlyText({ exactOnly }: AuditSummary): string | undefined {
  if (exactOnly === 0) return undefined;
  return `For ${counted(exactOnly, "puzzle")}, just exact repeats were looked for: ${noFormReason()}.`;
}

/** With a row of titles. */
export function fileRows({ files }: AuditSummary): string[][] {
  const rows = files.map(
    ({ file = "-", records, clean, verdicts, wrongLabels, duplicates, leaks }) => [
      file,
      ...[records, clean, verdicts.unique, wrongLabels, duplicates, leaks].map(grouped),
    ],
  );
  return [["file", "records", "clean", "unique", "wrong labels", "duplicates", "leaks"], ...rows];
}

/** Which columns are text, in rows of a name, a count and a remark or a bar. */
const TALLY_COLUMNS = [true, false, true];

function histogram(bars: readonly ChartColumn[]): Table {
  const most = Math.max(...bars.map(({ value }) => value));
  const rows = bars.map(({ label, value }) => {
    const eighths = Math.ceil((8 * BAR_WIDTH * value) / most);
    return [label, grouped(value), "█".repeat(eighths >> 3) + EIGHTHS[eighths % 8]];
  });
  return { rows, isText: TALLY_COLUMNS };
}

function faultTable(summary: AuditSummary): Table {
  const rows = FAULT_NAMES.map((fault) => {
    const first = summary.failures.find(({ faults }) => faults.includes(fault));
    return [
      FAULTS[fault],
      grouped(countOf(summary, fault)),
      first ? `first at ${placeText(first)}` : "",
    ];
  });
  const unique = ["unique", grouped(summary.verdicts.unique), ""];
  return { rows: [unique, ...rows], isText: TALLY_COLUMNS };
}

export function summaryText(summary: AuditSummary): string {
  const { files, sample } = summary;
  const [givens, exactOnly] = [givensBars(summary, MOST_BARS), exactOnlyText(summary)];
  const sections: Section[] = [{ heading: headline(summary), table: faultTable(summary) }];
  if (exactOnly) sections.push({ notes: [exactOnly] });
  if (files.length > 1) {
    const notes = files.length > MOST_FILES ? [`and ${files.length - MOST_FILES} more`] : [];
    const rows = fileRows(summary).slice(0, 1 + MOST_FILES);
    const isText = rows[0].map((_, column) => column === 0);
    sections.push({ heading: "Files", table: { rows, isText }, notes });
  }
  if (givens.length > 0) sections.push({ heading: "Givens", table: histogram(givens) });
  if (sample.size > 0) {
    const notes = [minimalText(summary)];
    sections.push({ heading: sampleTitle(summary), table: histogram(gradeBars(summary)), notes });
  }
  return sections.map(asText).join("\n");
}

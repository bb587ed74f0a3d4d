// An audit as one HTML page, which has no script and loads nothing.
import { Budget } from "../../core/budget.js";
import { VERSION } from "../../core/version.js";
import { drawingObstacle, picture } from "../../draw/picture.js";
import type { Overlay } from "../../draw/shapes.js";
import { isGrid } from "../../families/index.js";
import type { InputRecord, PuzzleRecord } from "../../read/types.js";
import { trySolutions } from "../../search/find.js";
import { columnChart } from "../../write/chart.js";
import { markup } from "../../write/escape.js";
import { counted, grouped } from "../../write/wording.js";
import { countOf, FAULT_NAMES, FAULTS, placeText } from "./faults.js";
import type { AuditFailure, AuditSummary, FaultName } from "./summary.js";
import { FAILURES_KEPT } from "./tally.js";
import {
  exactOnlyText,
  fileRows,
  givensBars,
  gradeBars,
  headline,
  minimalText,
  sampleTitle,
  shareText,
} from "./text.js";

export interface Failure {
  readonly failure: AuditFailure;
  readonly record?: InputRecord;
}

const MOST_COLUMNS = 65;
/** A picture does without solutions that take longer to find again. */
const PICTURE_NODES = 20_000;
const LONGEST_TEXT = 300;

const STYLE = `
body { font: 15px/1.5 system-ui, sans-serif; color: #1f2328; background: #fff; max-width: 68rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1 { margin-bottom: 0; }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #d8dee4; }
.wide { overflow-x: auto; }
table { border-collapse: collapse; margin: 1rem 0; font-variant-numeric: tabular-nums; }
th, td { padding: 0.2rem 0.8rem; border-bottom: 1px solid #d8dee4; text-align: right; white-space: nowrap; }
th:first-child, td:first-child { text-align: left; white-space: normal; min-width: 9rem; }
svg { display: block; max-width: 100%; height: auto; }
@media (max-width: 40rem) { table { font-size: 12px; } th, td { padding: 0.2rem 0.25rem; } th { white-space: normal; overflow-wrap: normal; } th:first-child, td:first-child { min-width: 4rem; } }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr)); gap: 1.5rem; }
figure { margin: 0; break-inside: avoid; }
figure p { margin: 0.2rem 0; }
.quiet { color: #59636e; font-size: 13px; }`;

function tag(name: string, text: string, kind?: string): string {
  return `<${name}${kind ? ` class="${kind}"` : ""}>${markup(text)}</${name}>`;
}

function table([titles, ...rows]: readonly string[][]): string {
  const row = (cells: string[], name: string): string =>
    `<tr>${cells.map((cell) => tag(name, cell)).join("")}</tr>`;
  const lines = [row(titles, "th"), ...rows.map((cells) => row(cells, "td"))];
  return `<div class="wide"><table>\n${lines.join("\n")}\n</table></div>`;
}

/** Rings the cells in which two solutions differ, or a wrong label and the solution. */
function overlayFor({ puzzle, label }: PuzzleRecord, fault: FaultName): Overlay {
  if (!isGrid(puzzle) || (fault !== "multiple" && fault !== "wrong")) return {};
  const [first, second] = trySolutions(puzzle, 2, new Budget(), PICTURE_NODES) ?? [];
  if (fault === "multiple") return second ? { solution: first, pair: [first, second] } : {};
  const isDigit = (digit: number): boolean => digit >= 0 && digit <= puzzle.size;
  const fits = first && !second && label?.length === first.length && label.every(isDigit);
  return fits ? { solution: first, pair: [label, first] } : {};
}

function card({ failure, record }: Failure, fault: FaultName): string {
  const { reason, labelReason, duplicateOf, note, fields = {} } = failure;
  const isDrawn = record?.type === "puzzle" && drawingObstacle(record.puzzle) === undefined;
  const named = Object.entries(fields).map(
    ([name, value]) => `${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`,
  );
  const line = (text: string | false | undefined, kind?: string): string =>
    text
      ? tag("p", text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text, kind)
      : "";
  return [
    "<figure>",
    isDrawn ? picture(record.puzzle, overlayFor(record, fault)) : "",
    `<figcaption>${tag("strong", placeText(failure))}`,
    line(reason),
    line(labelReason && `Wrong label: ${labelReason}`),
    line(duplicateOf && `Repeats ${placeText(duplicateOf)}`),
    line(!isDrawn && failure.puzzle, "quiet"),
    line(named.join(" · ") || note, "quiet"),
    "</figcaption></figure>",
  ].join("");
}

const LEGENDS: Partial<Record<FaultName, string>> = {
  multiple: " Two solutions differ in the marked cells.",
  wrong: " A marked cell has the label's digit, and then the right one.",
};

function section(summary: AuditSummary, failures: readonly Failure[], fault: FaultName): string[] {
  const shown = failures
    .filter(({ failure }) => failure.faults.includes(fault))
    .slice(0, FAILURES_KEPT);
  if (shown.length === 0) return [];
  const [count, title] = [countOf(summary, fault), FAULTS[fault]];
  const part = `The first ${shown.length} of ${grouped(count)}; --only ${fault} lists them all.`;
  return [
    tag("h2", title[0].toUpperCase() + title.slice(1)),
    tag(
      "p",
      `${count > shown.length ? part : `${counted(count, "record")}.`}${LEGENDS[fault] ?? ""}`,
    ),
    '<div class="cards">',
    ...shown.map((failure) => card(failure, fault)),
    "</div>",
  ];
}

export function report(summary: AuditSummary, failures: readonly Failure[]): string {
  const { records, verdicts, files, sample } = summary;
  const name = files.length > 1 ? counted(files.length, "file") : (files[0].file ?? "the input");
  const row = (title: string, count: number): string[] => [
    title,
    grouped(count),
    shareText(count, records),
  ];
  const [givens, exactOnly] = [givensBars(summary, MOST_COLUMNS), exactOnlyText(summary)];
  return [
    '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    tag("title", `Audit of ${name}`),
    `<style>${STYLE}\n</style>`,
    tag("h1", `Audit of ${name}`),
    tag(
      "p",
      `${headline(summary)}. A clean record has one solution and no wrong label, and repeats no earlier one.`,
    ),
    table([
      ["", "records", "share"],
      row("unique", verdicts.unique),
      ...FAULT_NAMES.map((fault) => row(FAULTS[fault], countOf(summary, fault))),
    ]),
    tag(
      "p",
      "A duplicate repeats a record of its own file, and a leak one of an earlier file, perhaps in disguise.",
    ),
    exactOnly && tag("p", exactOnly),
    files.length > 1 && table(fileRows(summary)),
    givens.length > 0 && columnChart("Givens", givens, "givens in a puzzle"),
    sample.size > 0 && columnChart(sampleTitle(summary), gradeBars(summary), "grade"),
    sample.size > 0 && tag("p", minimalText(summary)),
    ...FAULT_NAMES.flatMap((fault) => section(summary, failures, fault)),
    tag("p", `coverdance ${VERSION}, seed ${sample.seed}`, "quiet"),
    "</html>\n",
  ]
    .filter(Boolean)
    .join("\n");
}

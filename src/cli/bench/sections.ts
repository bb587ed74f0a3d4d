// A report for people.
import { range } from "../../core/range.js";
import { type Column, type Section, tableOf } from "../../write/tables.js";
import { counted, figure, grouped } from "../../write/wording.js";
import {
  type Comparison,
  fullNameOf,
  isTimed,
  machineText,
  nameOf,
  type PuzzleRow,
  type Report,
  type SolverRow,
} from "./rows.js";
import { commandFor, type Settings } from "./settings.js";
import { apart, mean, percentile } from "./statistics.js";

const PERCENTILES = { least: 0, "10%": 10, "50%": 50, "90%": 90, "99%": 99, most: 100 };
const HARDEST = 10;
/** Past this share of a run, start-up gets a note. */
const MUCH_START_UP = 0.25;
/** A run of ours that got less of a core than this had to share it. */
const BUSY_SHARE = 0.75;
const TIMED_OUT = "timed out";

const percent = (share: number): string => `${grouped(100 * share)}%`;
const startShare = ({ startMs, runMs }: SolverRow): number | undefined =>
  startMs && startMs / runMs!;

/** A puzzle that timed out ranks above all the others. */
const figuresOf = (rows: readonly PuzzleRow[], name: "micros" | "nodes"): number[] =>
  rows.map((row) => row[name] ?? Infinity);

function shown(value: number | undefined, write: typeof figure = figure): string | undefined {
  if (value === undefined) return undefined;
  return value === Infinity ? TIMED_OUT : write(value);
}

function changeText({ verdict, speedup, noise }: Comparison): string {
  if (speedup === undefined) return verdict;
  const change = percent(apart(speedup) - 1);
  return `${change} ${speedup > 1 ? "faster" : "slower"}, ${verdict === "within noise" ? "within" : "beyond"} noise of ${percent(noise!)}`;
}

function notesOn(row: SolverRow, { timeoutMs = 0 }: Settings): string[] {
  const { wrong, timedOut, threads, unchecked, baseline } = row;
  const share = startShare(row) ?? 0;
  return [
    wrong && `WRONG: ${wrong}`,
    timedOut && `TIMED OUT: ${threads ? "a puzzle" : "a run"} took over ${timeoutMs / 1000} s`,
    unchecked && isTimed(row) && "its counts are unchecked, since ours timed out",
    share > MUCH_START_UP && "its runs are too short for start-up to be ignored",
    baseline?.reason,
  ].filter((note) => typeof note === "string");
}

export function solverSection(
  { file, length, solvers, alone, context: { cpuShare = 1 } }: Report,
  settings: Settings,
): Section {
  const timed = solvers.filter(isTimed);
  const table = tableOf(solvers, [
    ["solver", nameOf, "text"],
    ["threads", ({ threads }) => shown(threads, grouped)],
    ["repeat", ({ repeat }) => shown(repeat, grouped)],
    ["puzzles/s", (row) => shown(row.puzzlesPerSecond) ?? (row.timedOut ? TIMED_OUT : "wrong")],
    ["spread", ({ spread, runs = 0 }) => (runs > 1 ? `±${percent(spread!)}` : undefined)],
    ["start-up", (row) => shown(startShare(row), percent)],
    ["batch µs", ({ ms, puzzles }) => shown(ms && (1000 * ms) / puzzles)],
    ["alone µs", ({ aloneMicros }) => shown(aloneMicros)],
    ["nodes", ({ aloneNodes }) => shown(aloneNodes)],
    ["time ratio", ({ ratio }) => (timed.length > 1 && ratio ? `${figure(ratio)}×` : undefined)],
    ["against the baseline", ({ baseline }) => baseline && changeText(baseline), "text"],
  ]);
  const own = solvers.map((row) => notesOn(row, settings));
  const isShared = (note: string): boolean =>
    own.length > 1 && own.every((notes) => notes.includes(note));
  const notes = [
    ...own[0].filter(isShared).map((note) => `every row: ${note}`),
    ...solvers.flatMap((row, i) =>
      own[i].filter((note) => !isShared(note)).map((note) => `${fullNameOf(row)}: ${note}`),
    ),
    ...alone.flatMap((rows) => {
      const late = rows.filter(({ timedOut }) => timedOut);
      return late.length > 0
        ? `${nameOf(late[0])}: ${counted(late.length, "puzzle")} timed out alone, from line ${late[0].line}`
        : [];
    }),
  ];
  if (cpuShare < BUSY_SHARE)
    notes.push(`the machine was busy: the first row got ${percent(cpuShare)} of a core`);
  if (timed.length > 1)
    notes.push(`time ratio: the row's batch µs over those of ${fullNameOf(timed[0])}`);
  const sample = alone.find((rows) => rows.every(isTimed))?.length ?? length;
  if (sample < length)
    notes.push(`alone µs and nodes: of ${grouped(sample)} of the puzzles; --each times them all`);
  const heading = `${file}: ${counted(length, "puzzle")}, ${solvers[0].wholeProcess ? "whole process" : "warm"}`;
  return { heading, table, notes };
}

/** Each engine's two columns. `pick` gives an item's figure from those of all the puzzles. */
function figureColumns<Item>(
  { alone }: Report,
  pick: (figures: readonly number[], item: Item) => number,
): Column<Item>[] {
  return alone.flatMap((rows) =>
    (["micros", "nodes"] as const).map((name): Column<Item> => {
      const title = `${alone.length > 1 ? `${nameOf(rows[0])} ` : ""}${name === "micros" ? "µs" : name}`;
      const figures = figuresOf(rows, name);
      return [title, (item) => shown(pick(figures, item))];
    }),
  );
}

function puzzleSection(heading: string, report: Report, indexes: readonly number[]): Section {
  const [first] = report.alone;
  const table = tableOf(indexes, [
    ["line", (i) => String(first[i].line)],
    ...figureColumns<number>(report, (figures, i) => figures[i]),
    ["note", (i) => first[i].note || undefined, "text"],
  ]);
  return { heading, table };
}

function percentileSection(report: Report): Section {
  const rows: [string, number?][] = [...Object.entries(PERCENTILES), ["mean"]];
  const table = tableOf(rows, [
    ["percentile", ([name]) => name, "text"],
    ...figureColumns<[string, number?]>(report, (figures, [, percentage]) =>
      percentage === undefined ? mean(figures) : percentile(figures, percentage),
    ),
  ]);
  return { heading: "Distribution", table };
}

/** What `--each` says of the list as a whole. */
export function distributionSections(report: Report): Section[] {
  if (report.length === 1) return [];
  const times = figuresOf(report.alone[0], "micros");
  const hardest = range(times.length)
    .sort((a, b) => times[b] - times[a] || 0)
    .slice(0, HARDEST);
  const heading = `The hardest ${hardest.length}, by the time of ${nameOf(report.alone[0][0])}`;
  return [percentileSection(report), puzzleSection(heading, report, hardest)];
}

export function sectionsOf(report: Report, settings: Settings): Section[] {
  const heading = "Each puzzle alone, as a mean over its shuffles";
  return [
    solverSection(report, settings),
    ...(report.isListed ? [puzzleSection(heading, report, range(report.length))] : []),
    ...(settings.each ? distributionSections(report) : []),
  ];
}

/** What the columns mean, and where they were measured. */
export function legendOf(
  { context: { machine, versions, seed } }: Report,
  settings: Settings,
): Section {
  const notes = [
    "batch µs: a puzzle's share of a run, in which the list comes as often as repeat says, shuffled anew",
    `alone µs: one call of the library's ${commandFor(settings)[0]}, as a mean over puzzles and shuffles`,
    `coverdance ${versions.coverdance}, Node ${versions.node}, seed ${seed}; ${machineText(machine)}`,
  ];
  return { notes };
}

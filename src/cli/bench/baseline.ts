// Reads an earlier run's JSONL, and compares like with like.
import { normalize } from "node:path";
import { text } from "node:stream/consumers";
import * as v from "valibot";
import { InputError, messageOf } from "../../core/errors.js";
import type { ByteSource } from "../../node/sources.js";
import {
  type Comparison,
  isTimed,
  machineText,
  type Report,
  type SolverRow,
  type Timing,
} from "./rows.js";
import { apart, noiseBetween } from "./statistics.js";

/** Runs that differ by this factor in both puzzles and time have unlike shares of fixed costs. */
const UNLIKE_LENGTH = 3;

const positive = v.pipe(v.number(), v.finite(), v.gtValue(0));
const count = v.pipe(positive, v.integer());
const MEASURED = {
  file: v.string(),
  solver: v.string(),
  threads: v.optional(count),
  line: v.optional(count),
  wholeProcess: v.boolean(),
  puzzles: count,
  list: v.optional(v.string()),
  limit: v.optional(count),
  cpuShare: v.optional(positive),
  machine: v.object({
    cpu: v.optional(v.string()),
    cores: count,
    platform: v.string(),
    arch: v.string(),
  }),
};
const FAILED = v.object(MEASURED);
const TIMED = v.object({
  ...MEASURED,
  runs: count,
  ms: positive,
  runMs: v.optional(positive),
  puzzlesPerSecond: positive,
  spread: v.pipe(v.number(), v.finite(), v.minValue(0)),
});

type Earlier = v.InferOutput<typeof FAILED> & Partial<v.InferOutput<typeof TIMED>>;

function rowIn(line: string): Earlier {
  if (!line.startsWith("{")) throw new Error("it is not a JSON object");
  const value = JSON.parse(line);
  const { success, output, issues } = v.safeParse(
    value.wrong || value.timedOut ? FAILED : TIMED,
    value,
  );
  if (success) return output;
  const [issue] = issues;
  throw new Error(
    `${v.getDotPath(issue)} ${issue.input === undefined ? "is missing" : `cannot be ${issue.received}`}`,
  );
}

/** The rows for whole lists. @throws InputError */
export async function readBaseline(source: ByteSource): Promise<Earlier[]> {
  const refusal = (cause: string): InputError =>
    new InputError(
      `${source.title}: ${cause}; --baseline takes the output of bench --format jsonl`,
    );
  const lines = (await text(source.chunks() as AsyncIterable<Uint8Array>)).split("\n");
  const rows = lines.flatMap((line, index) => {
    try {
      return line.trim() ? rowIn(line.trim()) : [];
    } catch (error) {
      throw refusal(`line ${index + 1}: ${messageOf(error)}`);
    }
  });
  const totals = rows.filter(({ line }) => line === undefined);
  if (totals.length === 0) throw refusal("it has no row for a whole list");
  return totals;
}

function comparisonWith(
  earlier: Earlier,
  row: SolverRow & Timing,
  { length, context }: Report,
): Comparison {
  const { list, limit, machine } = earlier;
  if (list === undefined ? earlier.puzzles % length !== 0 : list !== context.list)
    return refused("the baseline had other puzzles in this file");
  if (limit !== context.limit)
    return refused(`the baseline counted ${limit ? `up to ${limit}` : "every solution"}`);
  if (earlier.wholeProcess !== row.wholeProcess)
    return refused(
      `the baseline was timed ${earlier.wholeProcess ? "as a whole process, beside peers" : "warm, with no peer"}`,
    );
  if (machineText(machine) !== machineText(context.machine))
    return refused(`the baseline is from another machine: ${machineText(machine)}`);
  if (!isTimed(earlier)) return refused("it has no time in the baseline");
  const speedup = row.puzzlesPerSecond / earlier.puzzlesPerSecond;
  const earlierMs = earlier.runMs ?? earlier.ms;
  const longer = row.runMs! / earlierMs;
  if ([longer, longer * speedup].every((factor) => apart(factor) > UNLIKE_LENGTH)) {
    const repeat = Math.round((earlier.puzzlesPerSecond * earlierMs) / 1000 / length);
    return refused(
      `the baseline's runs were far ${longer > 1 ? "shorter" : "longer"}; --repeat ${repeat} matches them`,
    );
  }
  if (Math.min(earlier.runs, row.runs) < 2)
    return refused("one run shows nothing of the noise; raise --runs");
  // Other work that lasts through a whole run does not show in its spread.
  const load = earlier.cpuShare && context.cpuShare ? earlier.cpuShare / context.cpuShare : 1;
  const noise = (1 + noiseBetween(earlier, row)) * apart(load) - 1;
  const isNoise = apart(speedup) <= 1 + noise;
  const verdict = isNoise ? "within noise" : speedup > 1 ? "faster" : "slower";
  const reason =
    list === undefined ? "the baseline knows its list only by name and length" : undefined;
  return { verdict, speedup, noise, reason };
}

function refused(reason: string): Comparison {
  return { verdict: "not compared", reason };
}

/** Of several earlier rows that compare, the last counts. */
export function compared(report: Report, baseline: readonly Earlier[]): Report {
  const ofList = baseline.filter(
    ({ list, file }) => list === report.context.list || normalize(file) === normalize(report.file),
  );
  const solvers = report.solvers.map((row) => {
    if (!isTimed(row)) return row;
    const comparisons = ofList
      .filter(({ solver, threads }) => solver === row.solver && threads === row.threads)
      .map((earlier) => comparisonWith(earlier, row, report));
    const comparison =
      comparisons.findLast(({ speedup }) => speedup) ??
      comparisons.at(-1) ??
      refused(
        ofList.length > 0 ? "the baseline has no such row" : "the baseline is of another list",
      );
    return { ...row, baseline: comparison };
  });
  return { ...report, solvers };
}

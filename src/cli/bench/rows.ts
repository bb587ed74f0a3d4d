// What bench finds. The rows' fields are those of its JSONL.
import { counted } from "../../write/wording.js";

export interface Timing {
  readonly runs: number;
  /** The median time for the row's `puzzles`. */
  readonly ms: number;
  readonly puzzlesPerSecond: number;
  /** The standard deviation of the runs, as a share of their mean. */
  readonly spread: number;
}

export interface Comparison {
  readonly verdict: "faster" | "slower" | "within noise" | "not compared";
  /** The speed now over the baseline's. */
  readonly speedup?: number;
  /** The factor, less 1, by which the two may differ by chance. */
  readonly noise?: number;
  /** Why they were not compared, or what had to be taken on trust. */
  readonly reason?: string;
}

/** One solver on a whole list. One that was wrong or timed out has no figures. */
export interface SolverRow extends Partial<Timing> {
  readonly file: string;
  /** An engine, or a peer's name. */
  readonly solver: string;
  /** Only our own rows have it. */
  readonly threads?: number;
  /** Whether start-up is in the time. */
  readonly wholeProcess: boolean;
  /** The list's length, times any `--repeat`. */
  readonly puzzles: number;
  readonly cpuMs?: number;
  readonly nodes?: number;
  /** The copies of the list in one run, and the median time of that. */
  readonly repeat?: number;
  readonly runMs?: number;
  /** The time of a whole process with an empty input. */
  readonly startMs?: number;
  /** Its time for a puzzle over that of the first row that has one. */
  readonly ratio?: number;
  /** Means over the puzzles that were timed alone. */
  readonly aloneMicros?: number;
  readonly aloneNodes?: number;
  readonly wrong?: string;
  readonly timedOut?: true;
  /** Set for a peer if we have no counts to hold against its own. */
  readonly unchecked?: true;
  readonly baseline?: Comparison;
}

/** One engine on one puzzle alone. */
export interface PuzzleRow extends Partial<Timing> {
  readonly file: string;
  readonly line: number;
  readonly note?: string;
  readonly solver: string;
  readonly threads: 1;
  readonly wholeProcess: false;
  readonly puzzles: 1;
  /** Means over the shuffles. */
  readonly micros?: number;
  readonly nodes?: number;
  readonly shuffles?: number;
  readonly timedOut?: true;
}

/** What decides whether two runs compare. Every row of JSONL has it. */
export interface Context {
  /** A digest of the puzzles. */
  readonly list: string;
  readonly seed: number;
  readonly limit?: number;
  /** How much of a core our first row got. Less than 1 shows other work on the machine. */
  readonly cpuShare?: number;
  readonly machine: { cpu?: string; cores: number; platform: string; arch: string };
  readonly versions: { coverdance: string; node: string; v8: string };
}

/** All for one file. */
export interface Report {
  readonly file: string;
  /** How many puzzles the list has, before any repeat. */
  readonly length: number;
  readonly solvers: readonly SolverRow[];
  /** For each engine, the same puzzles in the file's order. */
  readonly alone: readonly (readonly PuzzleRow[])[];
  /** Whether those are shown one by one. */
  readonly isListed: boolean;
  readonly context: Context;
}

export function isTimed<Row extends Partial<Timing>>(row: Row): row is Row & Timing {
  return row.ms !== undefined;
}

/** What people call a solver. */
export function nameOf({ solver, threads }: Pick<SolverRow, "solver" | "threads">): string {
  if (threads === undefined) return solver;
  return solver === "auto" ? "coverdance" : `coverdance ${solver}`;
}

export function fullNameOf(row: SolverRow): string {
  return row.threads === undefined
    ? row.solver
    : `${nameOf(row)}, ${counted(row.threads, "thread")}`;
}

export function machineText({ cpu, cores, platform, arch }: Context["machine"]): string {
  return `${cpu ?? "an unknown processor"}, ${counted(cores, "core")}, ${platform} ${arch}`;
}

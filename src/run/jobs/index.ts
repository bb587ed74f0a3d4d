import { UsageError } from "../../core/errors.js";
import type { Job, JobSpec } from "../job.js";

/** Each factory checks its own options, since they may come from a library call or a queue. */
type JobFactory = (options: never, output: JobSpec["output"]) => Job;
type Loader = (options: Readonly<Record<string, unknown>>) => Promise<JobFactory>;

/** Loaded on demand, so that no command pays for another's code. */
const JOBS: Readonly<Record<string, Loader>> = {
  check: async ({ minimal, repair }) =>
    (minimal ?? repair) === undefined
      ? (await import("./search.js")).checkJob
      : (await import("./advice.js")).adviceJob,
  count: async ({ byCell }) =>
    byCell === undefined
      ? (await import("./search.js")).countJob
      : (await import("./by-cell.js")).byCellJob,
  solve: async () => (await import("./search.js")).solveJob,
  rate: async () => (await import("./logic.js")).rateJob,
  explain: async () => (await import("./logic.js")).explainJob,
  hint: async () => (await import("./logic.js")).hintJob,
  generate: async () => (await import("./generate.js")).generateJob,
  minimize: async () => (await import("./minimize.js")).minimizeJob,
  vary: async () => (await import("./vary.js")).varyJob,
  canon: async () => (await import("./canon.js")).canonJob,
  prove: async () => (await import("./proof.js")).proveJob,
  export: async () => (await import("./proof.js")).exportJob,
  draw: async () => (await import("./draw.js")).drawJob,
};

/** @throws UsageError if the command or its options are wrong. */
export async function loadJob({ command, options, output }: JobSpec): Promise<Job> {
  if (!Object.hasOwn(JOBS, command)) {
    throw new UsageError(`"${command}" is not a command; use ${Object.keys(JOBS).join(", ")}`);
  }
  return (await JOBS[command]({ ...options }))(options as never, output);
}

import { UsageError } from "../../core/errors.js";
import type { Job, JobSpec } from "../job.js";

/** Each factory checks its own options, since they may come from a library call or a queue. */
type JobFactory = (options: never, output: JobSpec["output"]) => Job;

/** Loaded on demand, so that no command pays for another's code. */
const JOBS: Readonly<Record<string, () => Promise<JobFactory>>> = {
  check: async () => (await import("./search.js")).checkJob,
  count: async () => (await import("./search.js")).countJob,
  solve: async () => (await import("./search.js")).solveJob,
  rate: async () => (await import("./logic.js")).rateJob,
  explain: async () => (await import("./logic.js")).explainJob,
  generate: async () => (await import("./generate.js")).generateJob,
  prove: async () => (await import("./proof.js")).proveJob,
  export: async () => (await import("./proof.js")).exportJob,
};

/** @throws UsageError if the command or its options are wrong. */
export async function loadJob({ command, options, output }: JobSpec): Promise<Job> {
  if (!Object.hasOwn(JOBS, command)) {
    throw new UsageError(`"${command}" is not a command; use ${Object.keys(JOBS).join(", ")}`);
  }
  return (await JOBS[command]())(options as never, output);
}

// The library's `audit`.
import type { AuditFields } from "../../commands/audit.js";
import type { CheckResult } from "../../commands/check.js";
import type { JobSpec } from "../../commands/command.js";
import { loadJob } from "../../commands/index.js";
import { resultFor } from "../../commands/results.js";
import { UsageError } from "../../core/errors.js";
import { checkOneOf, type OptionsOf } from "../../core/options.js";
import type { WrittenSolution } from "../../families/fields.js";
import type { Solved } from "../../families/result.js";
import { takeReadOptions } from "../../read/options.js";
import { executorFor } from "../local.js";
import { type Input, openRun, type StreamOptions } from "../stream.js";
import { Audit } from "./audit.js";
import { type AUDIT_OPTIONS, AUDIT_SELECTORS, type AuditSelector } from "./options.js";
import type { AuditSummary } from "./summary.js";

export type AuditResult<S = WrittenSolution> = CheckResult<S, number> & AuditFields;

export interface AuditOptions<S = WrittenSolution>
  extends Omit<StreamOptions, "only">, OptionsOf<typeof AUDIT_OPTIONS> {
  /** Gets each record's result, in input order. The run waits for a promise that it returns. */
  readonly onResult?: (result: AuditResult<S>) => unknown;
  /** Gives `onResult` only these. */
  readonly only?: readonly AuditSelector[];
}

/** Results cross from the threads as JSON Lines, which the fast path writes with every field. */
function* resultsIn(bytes: Uint8Array): Generator<Solved> {
  for (const line of new TextDecoder().decode(bytes).split("\n").slice(0, -1)) {
    const result = JSON.parse(line) as Solved;
    if (result.count !== undefined) result.count = BigInt(result.count);
    yield result;
  }
}

/**
 * Vets a data set in one pass, on a pool of threads: verdicts, labels, givens, duplicates, leaks from one input
 * into a later one, and the grades of a sample. It takes the inputs that `stream` does.
 */
export async function audit<S = WrittenSolution>(
  input: Input,
  options: AuditOptions<S> = {},
): Promise<AuditSummary> {
  const [read, { threads, onProgress, signal, onResult, only, ...own }] = takeReadOptions(options);
  if (onResult !== undefined && typeof onResult !== "function")
    throw new UsageError("onResult must be a function");
  if (only !== undefined && !Array.isArray(only)) throw new UsageError("only must be a list");
  for (const word of only ?? []) checkOneOf("only", word, AUDIT_SELECTORS);
  const stage = new Audit(own, "jsonl", onResult ? only : []);
  const spec: JobSpec = {
    command: "audit",
    options: stage.jobOptions,
    output: {
      format: "jsonl",
      only: onResult ? undefined : [],
      isMarked: true,
      wording: "library",
    },
  };
  await loadJob(spec);
  const { puzzles, files, outputs } = openRun(spec, input, read, { threads, onProgress, signal });
  try {
    await stage.open({ inputs: files });
    for await (const output of outputs) {
      for (const result of resultsIn(stage.sift(output).bytes)) {
        signal?.throwIfAborted();
        await onResult!(resultFor(puzzles?.[result.line! - 1], result) as AuditResult<S>);
      }
    }
    const summary = await stage.finish({ isComplete: true, threads, executorFor, signal });
    signal?.throwIfAborted();
    return summary;
  } finally {
    stage.close();
  }
}

import { isatty } from "node:tty";
import { command } from "../commands/audit.js";
import { type OptionsOf, someOf } from "../core/options.js";
import { Audit } from "../node/audit/audit.js";
import { AUDIT_OPTIONS, AUDIT_SELECTORS } from "../node/audit/options.js";
import { summaryText } from "../node/audit/text.js";
import { LocalExecutor } from "../node/local.js";
import { standardOutput } from "../node/sink.js";
import type { ReadOptions } from "../read/types.js";
import { grouped } from "../write/wording.js";
import { EXIT, raiseExitStatus } from "./exit.js";
import { optionsFor, RUN_OPTIONS, type Subcommand, withInput } from "./flags.js";
import { openInputs } from "./inputs.js";
import { showProgress, tellEach, warn } from "./messages.js";
import { formatOf, runSources } from "./run.js";

const { resume: _, ...SHARED } = RUN_OPTIONS;
const OPTIONS = {
  ...SHARED,
  only: {
    ...someOf(
      "kinds",
      AUDIT_SELECTORS,
      "print only clean, duplicate, leak, wrong, right, or verdicts",
    ),
    group: SHARED.only.group,
  },
};

type Flags = ReadOptions & OptionsOf<typeof AUDIT_OPTIONS & typeof OPTIONS>;

async function run(files: readonly string[], flags: Flags): Promise<void> {
  const { only, summary: summaryPath, report, threads, quiet, force } = flags;
  const hasResults = (flags.format ?? flags.output ?? only) !== undefined;
  const results = hasResults ? (flags.output ?? "-") : undefined;
  const options = optionsFor<OptionsOf<typeof AUDIT_OPTIONS>>({ options: AUDIT_OPTIONS }, flags);
  const audit = new Audit(
    options,
    formatOf(flags),
    hasResults ? only && [only].flat() : [],
    results,
  );
  const inputs = openInputs(files, flags);
  try {
    await audit.open({ inputs, force, warn });
    // The audit selects among the results, since only it knows the duplicates.
    const shared = { ...flags, only: hasResults ? undefined : [] };
    const stage = { sift: audit.sift.bind(audit), end: () => audit.end };
    const { isWhole, signal } = await runSources("audit", audit.jobOptions, inputs, shared, stage);
    const onSample = (done: number, size: number): void => {
      if (!quiet && isatty(2))
        showProgress(`grading the sample: ${grouped(done)} of ${grouped(size)}`);
    };
    const executorFor = (count?: number): LocalExecutor => new LocalExecutor(count);
    const summary = await audit.finish({
      isComplete: isWhole,
      threads,
      executorFor,
      signal,
      onSample,
    });
    showProgress("");
    if (summary.records === 0) return;
    if (summary.clean < summary.records) raiseExitStatus(EXIT.findings);
    const text = summaryText(summary);
    const places = [results, summaryPath, report];
    if (quiet && places.some((place) => place !== undefined)) return;
    if (places.includes("-")) tellEach(text.trimEnd().split("\n"));
    else await standardOutput(inputs).write(Buffer.from(text));
  } finally {
    audit.close();
  }
}

export const subcommand: Subcommand<Flags> = {
  ...withInput({ ...command, options: AUDIT_OPTIONS }, OPTIONS),
  remark: "It prints a summary. For each record's result, give --format, -o or --only.",
  run,
};

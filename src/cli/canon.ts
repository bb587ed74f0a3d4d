import { type CanonOptions, command } from "../commands/canon.js";
import { UsageError } from "../core/errors.js";
import { toggle } from "../core/options.js";
import type { ReadOptions } from "../read/types.js";
import type { Output } from "../run/task.js";
import { counted, grouped } from "../write/wording.js";
import { optionsFor, RUN_OPTIONS, type RunFlags, type Subcommand, withInput } from "./flags.js";
import { openInputs } from "./inputs.js";
import { tell } from "./messages.js";
import { runSources } from "./run.js";

async function dedupe(
  options: CanonOptions,
  names: readonly string[],
  flags: ReadOptions & RunFlags,
): Promise<void> {
  if (flags.resume) {
    throw new UsageError("--dedupe cannot resume, since what it has seen is only in memory");
  }
  const { Copy } = await import("../node/audit/copy.js");
  const duplicates = new (await import("../node/audit/duplicates.js")).Duplicates();
  const inputs = openInputs(names, flags);
  const copy = flags.format === "input" ? new Copy() : undefined;
  await copy?.foresee(inputs);
  let dropped = 0;
  const sift = (output: Output): Output => {
    copy?.admit(output);
    return duplicates.sift(output, (mark) => {
      // A record that --only leaves out is no one's first.
      if (mark.resultStart === mark.resultEnd || !duplicates.firstOf(mark)) return undefined;
      dropped++;
      return "";
    });
  };
  await runSources("canon", options, inputs, flags, { sift });
  if (flags.quiet || duplicates.distinctCount === 0) return;
  tell(`${grouped(duplicates.distinctCount)} kept; ${counted(dropped, "duplicate")} left out`);
}

export const subcommand: Subcommand<ReadOptions & RunFlags & { dedupe?: boolean }> = {
  ...withInput(command, {
    dedupe: toggle("keep just the first puzzle of each form"),
    ...RUN_OPTIONS,
  }),
  async run(files, flags) {
    const options = optionsFor(command, flags);
    if (flags.dedupe) return dedupe(options, files, flags);
    await runSources("canon", options, openInputs(files, flags), flags);
  },
};

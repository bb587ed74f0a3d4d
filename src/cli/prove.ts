import { command } from "../commands/prove.js";
import { UsageError } from "../core/errors.js";
import { Folder, numbered } from "../node/output/folder.js";
import { PROOF_SIGNATURE } from "../proof/header.js";
import type { ReadOptions } from "../read/types.js";
import {
  optionsFor,
  outputOption,
  RUN_OPTIONS,
  type RunFlags,
  type Subcommand,
  withInput,
} from "./flags.js";
import { openInputs } from "./inputs.js";
import { warn } from "./messages.js";
import { runSources } from "./run.js";

export const subcommand: Subcommand<ReadOptions & RunFlags> = {
  ...withInput(command, {
    threads: RUN_OPTIONS.threads,
    output: {
      ...outputOption("dir", "the folder for N.cnf and N.drat; replaces its proofs"),
      group: "Output:",
      isRequired: true,
    },
    format: { ...RUN_OPTIONS.format, help: "of the printed results" },
    quiet: RUN_OPTIONS.quiet,
  }),

  async run(files, { output, ...flags }) {
    if (!output || output === "-") throw new UsageError("proofs are files; give -o a folder");
    const inputs = openInputs(files, flags);
    const folder = await Folder.open(output, numbered(["cnf", "drat"], PROOF_SIGNATURE), {
      inputs,
    });
    await runSources("prove", optionsFor(command, flags), inputs, flags, { keep: folder.keep });
    if (folder.stale.length > 0)
      warn(`no proof was made, so ${output} still holds an earlier run's`);
  },
};

import { type Command, Option } from "commander";
import { UsageError } from "../../core/errors.js";
import { FORMATS } from "../../run/job.js";
import {
  addBudgetFlags,
  addReadFlags,
  addThreadsFlag,
  type BatchFlags,
  searchOptionsOf,
  withExamples,
} from "../flags.js";
import { openInputs } from "../inputs.js";
import { warn } from "../messages.js";
import { runSources } from "../run-batch.js";

async function prove(files: string[], { output, ...flags }: BatchFlags): Promise<void> {
  if (!output || output === "-") throw new UsageError("proofs are files; give -o a folder");
  const inputs = openInputs(files, flags);
  const { Folder, numbered } = await import("../../node/output/folder.js");
  const { PROOF_SIGNATURE } = await import("../../proof/header.js");
  const folder = await Folder.open(output, numbered(["cnf", "drat"], PROOF_SIGNATURE), {
    inputs,
  });
  await runSources("prove", searchOptionsOf(flags), inputs, flags, { keep: folder.keep });
  if (folder.stale.length > 0) warn(`no proof was made, so ${output} still holds an earlier run's`);
}

export function defineProve(program: Command): void {
  const command = program
    .command("prove")
    .description("write a proof of each puzzle's verdict, in DIMACS and DRAT")
    .action(prove);
  addThreadsFlag(addBudgetFlags(addReadFlags(command)))
    .optionsGroup("Output:")
    .requiredOption("-o, --output <dir>", "the folder for N.cnf and N.drat; replaces its proofs")
    .addOption(new Option("--format <format>", "of the printed results").choices(FORMATS))
    .option("-q, --quiet", "no progress or summary");
  withExamples(command, "prove puzzles.txt -o proofs", "verify proofs");
}

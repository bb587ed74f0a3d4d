import { type Command, Option } from "commander";
import { addBatchFlags, type BatchFlags, searchOptionsOf, withExamples } from "../flags.js";
import { runBatch } from "../run-batch.js";

interface CanonFlags extends BatchFlags {
  readonly by?: "solution";
  readonly dedupe?: boolean;
}

export function defineCanon(program: Command): void {
  const command = program
    .command("canon")
    .description("print the form that all equivalent puzzles share")
    .addOption(
      new Option("--by <what>", "solve each puzzle, so that those of one grid line up").choices([
        "solution",
      ]),
    )
    .option("--dedupe", "keep the first of each class, and name the rest on standard error")
    .action(async (files: string[], flags: CanonFlags) => {
      const { maxNodes, timeoutMs } = searchOptionsOf(flags);
      const options = { by: flags.by, maxNodes, timeoutMs };
      return flags.dedupe
        ? (await import("../run-dedupe.js")).runDedupe(options, files, flags)
        : runBatch("canon", options, files, flags);
    });
  withExamples(
    addBatchFlags(command),
    "canon puzzles.txt",
    "canon --by solution puzzles.txt",
    "canon --dedupe puzzles.csv --format input -o distinct.csv",
    "canon --dedupe train.txt test.txt > /dev/null",
  );
}

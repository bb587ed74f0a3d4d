import type { Command } from "commander";
import type { VaryOptions } from "../../run/jobs/vary.js";
import {
  addBatchFlags,
  type BatchFlags,
  searchOptionsOf,
  wholeNumber,
  withExamples,
} from "../flags.js";
import { runBatch } from "../run-batch.js";

export function defineVary(program: Command): void {
  const command = program
    .command("vary")
    .description("list the unique puzzles that come of removing some givens and adding others")
    .option("--remove <n>", "how many givens to take out (default: 0)", wholeNumber(0))
    .option("--add <n>", "how many others to put in (default: 0)", wholeNumber(0))
    .option("--minimal", "keep only the puzzles that have no spare given")
    .action((files: string[], flags: BatchFlags & VaryOptions) => {
      const { remove, add, minimal } = flags;
      return runBatch("vary", { ...searchOptionsOf(flags), remove, add, minimal }, files, flags);
    });
  withExamples(
    addBatchFlags(command),
    "vary puzzles.txt --remove 1 --add 1",
    "vary hard.txt --remove 2 --add 2 --minimal | coverdance canon --dedupe | coverdance rate",
  );
}

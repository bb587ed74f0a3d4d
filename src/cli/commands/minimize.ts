import type { Command } from "commander";
import type { MinimizeOptions } from "../../run/jobs/minimize.js";
import {
  addBatchFlags,
  type BatchFlags,
  searchOptionsOf,
  symmetryOption,
  wholeNumber,
  withExamples,
} from "../flags.js";
import { runBatch } from "../run-batch.js";

export function defineMinimize(program: Command): void {
  const command = program
    .command("minimize")
    .description("remove givens until none is spare")
    .addOption(symmetryOption("keep this symmetry of the givens"))
    .option("--seed <n>", "try the givens in a random order, not row by row", wholeNumber(0))
    .action((files: string[], flags: BatchFlags & MinimizeOptions) => {
      const { symmetry, seed } = flags;
      return runBatch("minimize", { ...searchOptionsOf(flags), symmetry, seed }, files, flags);
    });
  withExamples(
    addBatchFlags(command),
    "minimize puzzles.txt -o minimal.txt",
    "minimize grids.txt --symmetry rotate180 --seed 1 | coverdance rate",
  );
}

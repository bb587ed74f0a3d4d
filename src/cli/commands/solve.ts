import type { Command } from "commander";
import type { SolveOptions } from "../../search/options.js";
import {
  addSearchFlags,
  type BatchFlags,
  searchOptionsOf,
  wholeNumber,
  withExamples,
} from "../flags.js";
import { runBatch } from "../run-batch.js";

export function defineSolve(program: Command): void {
  const command = program
    .command("solve")
    .description("print a solution of each puzzle")
    .option("--all", "print every solution as it is found")
    .option("--limit <n>", "print at most this many for each puzzle", wholeNumber(1))
    .option("--seed <n>", "print a solution that varies with this", wholeNumber(0))
    .option("--cheapest", "exact cover: print a solution of least total cost")
    .option("--items", "exact cover: print the items of each chosen option")
    .action((files: string[], flags: BatchFlags & SolveOptions) => {
      const { all, limit, seed, cheapest, items } = flags;
      return runBatch(
        "solve",
        { ...searchOptionsOf(flags), all, limit, seed, cheapest, items },
        files,
        flags,
      );
    });
  withExamples(
    addSearchFlags(command),
    "solve puzzles.txt",
    "solve ambiguous.txt --all --limit 10",
    "solve tiling.dlx --cheapest --items",
  );
}

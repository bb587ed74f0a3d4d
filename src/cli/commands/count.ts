import type { Command } from "commander";
import type { CountOptions } from "../../run/jobs/by-cell.js";
import {
  addSearchFlags,
  type BatchFlags,
  searchOptionsOf,
  wholeNumber,
  withExamples,
} from "../flags.js";
import { runBatch } from "../run-batch.js";

export function defineCount(program: Command): void {
  const command = program
    .command("count")
    .description("count the solutions of each puzzle")
    .option("--limit <n>", "stop at this many, and print N+", wholeNumber(1))
    .option("--by-cell", "also say how many solutions put each digit in each cell")
    .option("--estimate", "if an exact count is not quick, estimate it and print N~")
    .option("--seed <n>", "seeds the estimate (default: 0)", wholeNumber(0))
    .option(
      "--probes <n>",
      "probes for the estimate (default: enough for about ±2%)",
      wholeNumber(2),
    )
    .action((files: string[], flags: BatchFlags & CountOptions) => {
      const { limit, estimate, seed, probes, byCell } = flags;
      return runBatch(
        "count",
        { ...searchOptionsOf(flags), limit, estimate, seed, probes, byCell },
        files,
        flags,
      );
    });
  withExamples(
    addSearchFlags(command),
    "count puzzles.txt --limit 1000",
    "count sparse.txt --estimate",
    "count draft.txt --by-cell",
  );
}

import type { Command } from "commander";
import {
  addBatchFlags,
  addEngineFlags,
  type BatchFlags,
  searchOptionsOf,
  withExamples,
} from "../flags.js";
import { runBatch } from "../run-batch.js";

export function defineCheck(program: Command): void {
  const command = program
    .command("check")
    .description("say whether each puzzle has one solution, several or none")
    .action((files: string[], flags: BatchFlags) =>
      runBatch("check", searchOptionsOf(flags), files, flags),
    );
  withExamples(
    addEngineFlags(addBatchFlags(command)),
    "check puzzles.txt",
    "check puzzles.csv --only unique --format input -o good.csv",
  );
}

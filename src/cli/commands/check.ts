import type { Command } from "commander";
import type { CheckOptions } from "../../run/jobs/advice.js";
import { addSearchFlags, type BatchFlags, searchOptionsOf, withExamples } from "../flags.js";
import { runBatch } from "../run-batch.js";

export function defineCheck(program: Command): void {
  const command = program
    .command("check")
    .description("say whether each puzzle has one solution, several or none")
    .option("--minimal", "name the givens that a unique puzzle does not need")
    .option("--repair", "name givens to add to an ambiguous puzzle, or those that conflict")
    .action((files: string[], flags: BatchFlags & CheckOptions) => {
      const { minimal, repair } = flags;
      return runBatch("check", { ...searchOptionsOf(flags), minimal, repair }, files, flags);
    });
  withExamples(
    addSearchFlags(command),
    "check puzzles.txt",
    "check puzzles.csv --only unique --format input -o good.csv",
    "check drafts.txt --minimal --repair",
  );
}

import type { Command } from "commander";
import { addReadFlags, addRunFlags, type BatchFlags, withExamples } from "../flags.js";
import { runBatch } from "../run-batch.js";

export function defineCanon(program: Command): void {
  const command = program
    .command("canon")
    .description("print the form that all equivalent puzzles share")
    .option("--dedupe", "keep the first of each class, and name the rest on standard error")
    .action(async (files: string[], flags: BatchFlags & { dedupe?: boolean }) =>
      flags.dedupe
        ? (await import("../run-dedupe.js")).runDedupe(files, flags)
        : runBatch("canon", {}, files, flags),
    );
  withExamples(
    addRunFlags(addReadFlags(command)),
    "canon puzzles.txt",
    "canon --dedupe puzzles.csv --format input -o distinct.csv",
    "canon --dedupe train.txt test.txt > /dev/null",
  );
}

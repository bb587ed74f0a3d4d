import type { Command } from "commander";
import { addBatchFlags, type BatchFlags, searchOptionsOf, withExamples } from "../flags.js";
import { runBatch } from "../run-batch.js";

export function defineHint(program: Command): void {
  const command = program
    .command("hint")
    .description("give the next digit of each Sudoku or Str8ts, and say why in plain words")
    .action((files: string[], flags: BatchFlags) =>
      runBatch("hint", searchOptionsOf(flags), files, flags),
    );
  withExamples(addBatchFlags(command), "hint puzzle.txt", "hint puzzles.txt --format jsonl");
}

import type { Command } from "commander";
import { MEASURES } from "../../core/ratings.js";
import type { RateOptions } from "../../logic/options.js";
import { addBatchFlags, type BatchFlags, listOf, searchOptionsOf, withExamples } from "../flags.js";
import { runBatch } from "../run-batch.js";

export function defineRate(program: Command): void {
  const command = program
    .command("rate")
    .description("say how hard each puzzle is")
    .option(
      "--measure <names>",
      "grade (the default), score, te (trial-and-error depth), whips (W), braids (B), bxb, " +
        "backdoor or all; join by commas",
      listOf([...MEASURES, "all"]),
    )
    .action((files: string[], flags: BatchFlags & RateOptions) =>
      runBatch("rate", { ...searchOptionsOf(flags), measure: flags.measure }, files, flags),
    );
  withExamples(
    addBatchFlags(command),
    "rate puzzles.txt",
    "rate hard.txt --measure te,braids,bxb --timeout 60 -o ratings.csv",
  );
}

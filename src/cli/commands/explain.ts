import { type Command, Option } from "commander";
import { STRATEGIES } from "../../core/step.js";
import type { ExplainOptions } from "../../logic/options.js";
import { addBatchFlags, type BatchFlags, searchOptionsOf, withExamples } from "../flags.js";
import { runBatch } from "../run-batch.js";

export function defineExplain(program: Command): void {
  const command = program
    .command("explain")
    .description("solve each Sudoku or Str8ts step by step")
    .option(
      "--steps <names>",
      "allow only these beside singles: techniques (x-wing, whip, or whip:4 up to length 4), " +
        "kinds of chain (nrc-chain), families (pairs, sets, fish, wings, chains), a grade, or default; join by commas",
      (text: string, earlier?: string[]) => [...(earlier ?? []), ...text.split(",")],
    )
    .addOption(
      new Option("--strategy <name>", "the order of techniques (default: shortest)").choices(
        STRATEGIES,
      ),
    )
    .option(
      "--penalty <lengths>",
      "count chains with t-candidates, z-candidates or 3D as longer: t=1,z=1,3d=2",
    )
    .option("--board", "end with the candidates that are left, by cell and by digit")
    .option("--focus <candidate>", "work on one candidate, such as r5c6=3, until it is decided")
    .action((files: string[], flags: BatchFlags & ExplainOptions) => {
      const { steps, strategy, penalty, focus, board } = flags;
      const options = { ...searchOptionsOf(flags), steps, strategy, penalty, focus, board };
      return runBatch("explain", options, files, flags);
    });
  withExamples(
    addBatchFlags(command),
    "explain puzzle.txt",
    "explain puzzle.txt --steps default,unique-rectangle --strategy whips-first",
    "explain puzzle.txt --steps moderate --board",
    "explain puzzle.txt --steps whips --focus r5c6=3",
  );
}

import { type Command, InvalidArgumentError, Option } from "commander";
import { ENGINE_CHOICES } from "../../search/options.js";
import type { BenchFlags, Peer } from "../bench/settings.js";
import { addReadFlags, forceOption, listOf, seconds, wholeNumber, withExamples } from "../flags.js";

function addPeer(text: string, earlier: Peer[] = []): Peer[] {
  const [, name, command] = /^([^=\s]+)=(.+)$/s.exec(text) ?? [];
  if (!command) throw new InvalidArgumentError("Give NAME=COMMAND, such as 'mine=./solver {}'.");
  return [...earlier, { name, command }];
}

export function defineBench(program: Command): void {
  const command = program
    .command("bench")
    .description(
      "time the engines, and any other solver, on shuffled puzzles (default: the bundled lists)",
    )
    .option("--engine <names>", "the engines to time (default: auto,dlx)", listOf(ENGINE_CHOICES))
    .option(
      "--threads <counts>",
      "the thread counts to time (default: 1 and the cores available)",
      (text) => text.split(",").map(wholeNumber(1)),
    )
    .option(
      "--peer <name=command>",
      "also time a command that reads puzzles from standard input or {}, and prints a count a line",
      addPeer,
    )
    .option("--limit <n>", "solutions to count for each puzzle (default: 2)", wholeNumber(1))
    .addOption(new Option("--all", "count every solution").conflicts("limit"))
    .option("--seed <n>", "seeds the shuffle (default: 1)", wholeNumber(0))
    .option("--sample <n>", "take only this many puzzles of each file", wholeNumber(1))
    .option("--repeat <n>", "use each puzzle this many times, shuffled anew", wholeNumber(1))
    .option("--runs <n>", "the least number of timed runs (default: 3)", wholeNumber(1))
    .option("--time <seconds>", "the least time for each row (default: 0.5)", seconds)
    .addOption(
      new Option("--format <format>", "jsonl adds the machine and versions").choices([
        "text",
        "jsonl",
      ]),
    )
    .option("-o, --output <file>", "write the figures to a file")
    .option("--chart <file.svg>", "also draw them as a chart")
    .addOption(forceOption())
    .option("-q, --quiet", "no progress")
    .action(async (files: string[], flags: BenchFlags) =>
      (await import("../bench/run.js")).bench(files, flags),
    );
  withExamples(
    addReadFlags(command),
    "bench",
    "bench hard.txt --threads 1 --peer 'mine=./my-solver {}'",
  );
}

import { type Subcommand, withInput } from "../flags.js";
import { BENCH_OPTIONS, type BenchFlags } from "./settings.js";

export const subcommand: Subcommand<BenchFlags> = {
  ...withInput(
    {
      summary:
        "time the engines, and any other solver, on shuffled puzzles (default: the bundled lists)",
      examples: [
        "bench",
        "bench hard.txt --each --chart times.svg",
        "bench hard.txt --threads 1 --peer 'mine=./my-solver {}' --baseline before.jsonl",
      ],
      options: BENCH_OPTIONS,
    },
    {},
  ),
  run: async (files, flags) => (await import("./run.js")).bench(files, flags),
};

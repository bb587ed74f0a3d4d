import { UsageError } from "../../core/errors.js";
import {
  oneOf,
  type Option,
  type OptionsOf,
  parseWhole,
  someOf,
  text,
  timeSpan,
  toggle,
  whole,
} from "../../core/options.js";
import { threadCount } from "../../node/local.js";
import type { ReadOptions } from "../../read/types.js";
import { ENGINE_CHOICES, type EngineChoice } from "../../search/options.js";
import { outputOption, quietOption, RUN_OPTIONS } from "../flags.js";

export interface Peer {
  readonly name: string;
  readonly command: string;
}

const peer: Option<Peer[]> = {
  help: "also time a command that reads puzzles from standard input or {}, and prints a count a line",
  argument: "name=command",
  parse(text, earlier = []) {
    const [, name, command] = /^([^=\s]+)=(.+)$/s.exec(text) ?? [];
    if (!command) throw new UsageError("Give NAME=COMMAND, such as 'mine=./solver {}'.");
    return [...earlier, { name, command }];
  },
};

export const BENCH_OPTIONS = {
  engine: someOf("names", ENGINE_CHOICES, "the engines to time (default: auto,dlx)"),
  threads: {
    help: "the thread counts to time (default: 1 and the cores available)",
    argument: "counts",
    parse: (text: string): number[] => text.split(",").map((count) => parseWhole(count, 1)),
  },
  peer,
  limit: whole(1, "solutions to count for each puzzle (default: 2)"),
  all: { ...toggle("count every solution"), conflicts: "limit" },
  seed: whole(0, "seeds the shuffle (default: 1)"),
  sample: whole(1, "take only this many puzzles of each file"),
  repeat: whole(1, "use each puzzle this many times, shuffled anew"),
  runs: whole(1, "the least number of timed runs (default: 3)"),
  timeMs: timeSpan("--time", "the least time for each row (default: 0.5)"),
  format: oneOf("format", ["text", "jsonl"], "jsonl adds the machine and versions"),
  output: outputOption("file", "write the figures to a file"),
  chart: text("file.svg", "also draw them as a chart"),
  force: { ...RUN_OPTIONS.force, group: undefined },
  quiet: quietOption("no progress"),
};

export type BenchFlags = ReadOptions & OptionsOf<typeof BENCH_OPTIONS>;

export interface Settings {
  readonly engines: readonly EngineChoice[];
  readonly threads: readonly number[];
  readonly peers: readonly Peer[];
  readonly limit: number | undefined;
  readonly seed: number;
  readonly sample: number;
  readonly repeat: number;
  readonly runs: number;
  readonly timeMs: number;
}

export function settingsOf(flags: BenchFlags): Settings {
  return {
    engines: [...new Set<EngineChoice>([flags.engine ?? (["auto", "dlx"] as const)].flat())],
    threads: [...new Set((flags.threads ?? [1, undefined]).map((wanted) => threadCount(wanted)))],
    peers: flags.peer ?? [],
    limit: flags.all ? undefined : (flags.limit ?? 2),
    seed: flags.seed ?? 1,
    sample: flags.sample ?? Infinity,
    repeat: flags.repeat ?? 1,
    runs: flags.runs ?? 3,
    timeMs: flags.timeMs ?? 500,
  };
}

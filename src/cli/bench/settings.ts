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

const FORMATS = ["text", "jsonl", "csv", "markdown"] as const;
export type Format = (typeof FORMATS)[number];

interface Peer {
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
  engine: someOf(
    "names",
    ENGINE_CHOICES,
    "the engines to time (default: auto,dlx; with --each, auto)",
  ),
  threads: {
    help: "the thread counts to time (default: 1 and the cores available)",
    argument: "counts",
    parse: (text: string): number[] => text.split(",").map((count) => parseWhole(count, 1)),
  },
  peer,
  each: toggle("give every puzzle's time and nodes, with percentiles and the hardest ten"),
  baseline: text("file.jsonl", "compare with the figures of an earlier run"),
  limit: whole(1, "solutions to count for each puzzle (default: 2)"),
  all: { ...toggle("count every solution"), conflicts: "limit" },
  seed: whole(0, "seeds the shuffle (default: 1)"),
  sample: whole(1, "take only this many puzzles of each file"),
  repeat: whole(1, "use each puzzle this many times, shuffled anew (default: enough to time)"),
  shuffles: whole(1, "shuffles of each puzzle that is timed alone (default: 4 to 200)"),
  runs: whole(1, "the least number of timed runs (default: 5)"),
  timeMs: timeSpan("--time", "the least time for each row (default: 0.5)"),
  timeoutMs: timeSpan(
    "--timeout",
    "a budget of time for each of our puzzles, and each run of a peer",
  ),
  format: oneOf("format", FORMATS, "default: text, or by the extension of -o"),
  output: outputOption("file", "write the figures to a file"),
  chart: text("file.svg", "also draw the speeds, or with --each the distribution of times"),
  force: { ...RUN_OPTIONS.force, group: undefined },
  quiet: quietOption("no progress"),
};

export type BenchFlags = ReadOptions & OptionsOf<typeof BENCH_OPTIONS>;

export interface Settings {
  readonly engines: readonly EngineChoice[];
  readonly threads: readonly number[];
  readonly peers: readonly Peer[];
  readonly each: boolean;
  readonly limit: number | undefined;
  readonly seed: number;
  readonly sample: number;
  readonly repeat: number | undefined;
  readonly shuffles: number | undefined;
  readonly runs: number;
  readonly timeMs: number;
  readonly timeoutMs: number | undefined;
  readonly format: Format;
}

function formatOf(output: string = ""): Format {
  if (/\.json$/i.test(output))
    throw new UsageError(
      `${output}: the figures are not one JSON value; name a .txt, .md, .csv or .jsonl file, or give --format`,
    );
  if (/\.(jsonl|ndjson)$/i.test(output)) return "jsonl";
  if (/\.(md|markdown)$/i.test(output)) return "markdown";
  return /\.csv$/i.test(output) ? "csv" : "text";
}

export function settingsOf(flags: BenchFlags): Settings {
  const engines = flags.engine ?? (flags.each ? "auto" : (["auto", "dlx"] as const));
  return {
    engines: [...new Set<EngineChoice>([engines].flat())],
    threads: [...new Set((flags.threads ?? [1, undefined]).map((wanted) => threadCount(wanted)))],
    peers: flags.peer ?? [],
    each: flags.each ?? false,
    limit: flags.all ? undefined : (flags.limit ?? 2),
    seed: flags.seed ?? 1,
    sample: flags.sample ?? Infinity,
    repeat: flags.repeat,
    shuffles: flags.shuffles,
    runs: flags.runs ?? 5,
    timeMs: flags.timeMs ?? 500,
    timeoutMs: flags.timeoutMs,
    format: flags.format ?? formatOf(flags.output),
  };
}

type Bounds = Partial<Pick<Settings, "limit" | "timeoutMs">>;

/** Counting to two is what `check` does, and that is the command that users run. */
export function commandFor({ limit, timeoutMs }: Settings): ["check" | "count", Bounds] {
  return limit === 2 ? ["check", { timeoutMs }] : ["count", { limit, timeoutMs }];
}

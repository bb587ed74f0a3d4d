import { threadCount } from "../../node/local.js";
import type { ReadOptions } from "../../read/types.js";
import type { EngineChoice } from "../../search/options.js";

export interface Peer {
  readonly name: string;
  readonly command: string;
}

export interface BenchFlags extends ReadOptions {
  readonly engine?: EngineChoice[];
  readonly threads?: number[];
  readonly peer?: Peer[];
  readonly limit?: number;
  readonly all?: boolean;
  readonly seed?: number;
  readonly sample?: number;
  readonly repeat?: number;
  readonly runs?: number;
  readonly time?: number;
  readonly format?: "text" | "jsonl";
  readonly output?: string;
  readonly chart?: string;
  readonly force?: boolean;
  readonly quiet?: boolean;
}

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
    engines: [...new Set<EngineChoice>(flags.engine ?? ["auto", "dlx"])],
    threads: [...new Set((flags.threads ?? [1, undefined]).map((wanted) => threadCount(wanted)))],
    peers: flags.peer ?? [],
    limit: flags.all ? undefined : (flags.limit ?? 2),
    seed: flags.seed ?? 1,
    sample: flags.sample ?? Infinity,
    repeat: flags.repeat ?? 1,
    runs: flags.runs ?? 3,
    timeMs: (flags.time ?? 0.5) * 1000,
  };
}

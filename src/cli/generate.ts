import { command } from "../commands/generate.js";
import { UsageError } from "../core/errors.js";
import { inGroup, type OptionsOf, text, whole } from "../core/options.js";
import { randomSeed } from "../core/random.js";
import { ByteSource } from "../node/sources.js";
import { cutNumbers } from "../read/forms/list.js";
import { READ_OPTIONS } from "../read/options.js";
import type { Shard } from "../read/types.js";
import { type GenerateOptions, requestOf } from "../setting/generate/request.js";
import { optionsFor, RUN_OPTIONS, type RunFlags, type Subcommand } from "./flags.js";
import { puzzleSource, withDraftOf, withRulesOf } from "./given-puzzle.js";
import { tell } from "./messages.js";
import { runSources } from "./run.js";

const OWN_OPTIONS = {
  number: { ...whole(1, "how many to make (default: 1)"), flag: "-n, --number" },
  ...inGroup("Sudoku:", {
    rules: {
      ...text("record", "take the rules of a puzzle: a file, its JSON, or a link"),
      conflicts: "draft",
    },
    ignore: READ_OPTIONS.ignore,
  }),
};

type GenerateFlags = GenerateOptions &
  RunFlags &
  OptionsOf<typeof OWN_OPTIONS> & { readonly draft?: string };

/** A record for each puzzle to be made, so that the runner can share, order and resume them. */
class Numbers extends ByteSource {
  constructor(private readonly count: number) {
    super(undefined, "generate", () => [], {});
    this.bytesRead = this.bytesCut = count;
  }

  override get size(): number {
    return this.count;
  }

  override get settings(): object {
    return { number: this.count };
  }

  override async *open(): AsyncGenerator<Shard> {
    yield* cutNumbers(this.count);
  }
}

async function run(_: unknown, flags: GenerateFlags): Promise<void> {
  const own = { ...optionsFor(command, flags), seed: flags.seed ?? randomSeed() };
  const name = flags.rules ?? flags.draft;
  const isDraft = flags.draft !== undefined;
  const given =
    name === undefined
      ? undefined
      : puzzleSource(isDraft ? "--draft" : "--rules", name, own, flags.ignore);
  const options = given ? await (isDraft ? withDraftOf : withRulesOf)(given, own) : own;
  requestOf(options);
  if (flags.seed === undefined) {
    if (flags.resume) throw new UsageError("--resume needs the same puzzles again; add --seed N");
    tell(`seed ${options.seed}`);
  }
  const { number = 1, output = "" } = flags;
  // One line of JSON Lines is a JSON file too.
  const format = flags.format ?? (number === 1 && /\.json$/i.test(output) ? "jsonl" : undefined);
  const others = given && [given];
  await runSources("generate", options, [new Numbers(number)], { ...flags, format }, { others });
}

// Without input there are no records to select or to copy.
const { only: _, ...running } = RUN_OPTIONS;
const FORMAT = { ...running.format, choices: ["text", "jsonl", "csv"] };

export const subcommand: Subcommand<GenerateFlags> = {
  summary: command.summary,
  examples: command.examples,
  options: { ...command.options, ...OWN_OPTIONS, ...running, format: FORMAT },
  run,
};

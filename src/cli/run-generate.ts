import { UsageError } from "../core/errors.js";
import { randomSeed } from "../core/random.js";
import { ByteSource } from "../node/sources.js";
import { type GenerateOptions, requestOf } from "../setting/generate/request.js";
import { type RunFlags, type SearchFlags, searchOptionsOf } from "./flags.js";
import { tell } from "./messages.js";
import { rulesSource, withRulesOf } from "./rules-file.js";
import { runSources } from "./run-batch.js";

export interface GenerateFlags extends GenerateOptions, SearchFlags, RunFlags {
  readonly number?: number;
  readonly house?: string[][];
  readonly rules?: string;
  readonly ignore?: string[];
}

/** The shortest record that there is: an empty 4×4. */
const BLANK = `${".".repeat(16)}\n`;
const BLANKS_PER_CHUNK = 4096;

function* blanks(count: number): Generator<Uint8Array> {
  for (let left = count; left > 0; left -= BLANKS_PER_CHUNK) {
    yield Buffer.from(BLANK.repeat(Math.min(left, BLANKS_PER_CHUNK)));
  }
}

/** One record for each puzzle to be made, so that the runner can share, order and resume them. */
class Blanks extends ByteSource {
  constructor(private readonly count: number) {
    super(undefined, "generate", () => blanks(count), { kind: "sudoku", from: "lines" });
  }

  override get size(): number {
    return this.count * BLANK.length;
  }

  override get settings(): object {
    return { number: this.count };
  }

  override hashedChunks(): Uint8Array[] {
    return [];
  }
}

function optionsOf(flags: GenerateFlags): GenerateOptions {
  const { kind, seed = randomSeed(), size, symmetry, grade, clues } = flags;
  const { variant, box, symbols, grids, regions, house, black, pattern, loneCells } = flags;
  const common = { kind, seed, size, symmetry, grade, clues, pattern };
  const sudoku = { variant, box, symbols, grids, regions, houses: house };
  const str8ts = { black, loneCells: loneCells ? undefined : false };
  return { ...searchOptionsOf(flags), ...common, ...sudoku, ...str8ts };
}

export async function runGenerate(flags: GenerateFlags): Promise<void> {
  const own = optionsOf(flags);
  const rules = flags.rules === undefined ? undefined : rulesSource(flags.rules, own, flags.ignore);
  const options = rules ? await withRulesOf(rules, own) : own;
  requestOf(options);
  if (flags.seed === undefined) {
    if (flags.resume) throw new UsageError("--resume needs the same puzzles again; add --seed N");
    tell(`seed ${options.seed}`);
  }
  await runSources("generate", options, [new Blanks(flags.number ?? 1)], flags, {
    others: rules && [rules],
  });
}

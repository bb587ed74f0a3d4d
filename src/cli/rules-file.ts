// `generate --rules`: the rules of one puzzle, in any form that holds them.
import { type Fault, InputError, UsageError, worded } from "../core/errors.js";
import { RULE_FIELDS } from "../families/fields.js";
import { isGrid } from "../families/index.js";
import { splitVariants } from "../families/sudoku/setting/index.js";
import { ByteSource } from "../node/sources.js";
import { loadReader } from "../read/read.js";
import { isRecord } from "../read/record.js";
import type { InputRecord, ReadOptions } from "../read/types.js";
import { type GenerateOptions, ruleOptionsOf } from "../setting/generate/request.js";
import { openInputs } from "./inputs.js";
import { tell } from "./messages.js";

function refusal(fault: Fault): InputError {
  return new InputError(`--rules: ${worded(fault, "command")}`);
}

export function rulesSource(
  name: string,
  { variant, box, symbols }: GenerateOptions,
  ignore: ReadOptions["ignore"],
): ByteSource {
  // The puzzle's reader knows nothing of the variants that are to be made.
  const options = { variant: splitVariants(variant).variant, box, symbols, ignore };
  return name.trimStart().startsWith("{")
    ? new ByteSource(undefined, "--rules", () => [Buffer.from(name)], options)
    : openInputs([name], options)[0];
}

async function onlyRecord(source: ByteSource): Promise<InputRecord> {
  const records: InputRecord[] = [];
  for await (const shard of source.open()) {
    for (const entry of (await loadReader(shard.layout))(shard)) {
      if (isRecord(entry) && records.push(entry) > 1)
        throw new InputError("--rules takes one puzzle, but there are more");
    }
  }
  if (records.length === 1) return records[0];
  throw new InputError("--rules holds no puzzle");
}

/** @throws InputError, or UsageError if a flag says otherwise. */
export async function withRulesOf(
  source: ByteSource,
  flags: GenerateOptions,
): Promise<GenerateOptions> {
  const { made, variant } = splitVariants(flags.variant);
  const options = { ...flags, variant };
  const record = await onlyRecord(source);
  if (record.type === "invalid") throw refusal(record.fault);
  const { puzzle, doubt } = record;
  // New givens would be set for other rules than the puzzle's.
  if (doubt) throw refusal(doubt);
  const rules = ruleOptionsOf(puzzle);
  if (!rules || !isGrid(puzzle)) throw new InputError("--rules takes a Sudoku");
  if (puzzle.candidates || puzzle.givens.some(Boolean))
    tell("--rules: the puzzle's own digits are left out");
  const plain = (value: unknown): string => String(value).split(",").sort().join();
  const clash = (["size", ...RULE_FIELDS] as const).find(
    (key) =>
      options[key] !== undefined &&
      rules[key] !== undefined &&
      plain(options[key]) !== plain(rules[key]),
  );
  if (clash) throw new UsageError(`--rules and a flag give different values of "${clash}"`);
  const merged = { ...options, ...rules };
  const names = [merged.variant, ...made].filter(Boolean).join();
  return {
    ...merged,
    kind: flags.kind ?? rules.kind,
    variant: (names || undefined) as GenerateOptions["variant"],
  };
}

// `generate --rules` and `--draft`: one puzzle, in any form that holds it.
import { existsSync } from "node:fs";
import { type Fault, InputError, UsageError, worded } from "../core/errors.js";
import { RULE_FIELDS } from "../families/fields.js";
import { isGrid } from "../families/index.js";
import { splitVariants } from "../families/sudoku/variants.js";
import { ByteSource } from "../node/sources.js";
import { loadReader } from "../read/read.js";
import { isRecord } from "../read/record.js";
import type { InputRecord, PuzzleRecord, ReadOptions } from "../read/types.js";
import { draftIn, writeDraft } from "../setting/generate/read-draft.js";
import { type GenerateOptions, ruleOptionsOf } from "../setting/generate/request.js";
import { openInputs } from "./inputs.js";
import { tell } from "./messages.js";

type Flag = "--rules" | "--draft";

/** JSON, the lines of a grid, or cells with gaps or walls between them. */
const IS_TEXT = /^\s*(\{|\[\s*[["\d])|\n|^[\d.#a-i_ /|,]{16,}$/;

export function puzzleSource(
  flag: Flag,
  name: string,
  { kind, variant, box, symbols }: GenerateOptions,
  ignore: ReadOptions["ignore"],
): ByteSource {
  // The puzzle's reader knows nothing of the variants that are to be made.
  const rules = { variant: splitVariants(variant).variant, box, symbols, ignore };
  const options = flag === "--draft" ? { ...rules, kind } : rules;
  return IS_TEXT.test(name) && !existsSync(name)
    ? new ByteSource(undefined, flag, () => [Buffer.from(name)], options)
    : openInputs([name], options)[0];
}

async function onlyPuzzle(flag: Flag, source: ByteSource): Promise<PuzzleRecord> {
  const records: InputRecord[] = [];
  for await (const shard of source.open()) {
    for (const entry of (await loadReader(shard.layout))(shard)) {
      if (isRecord(entry) && records.push(entry) > 1)
        throw new InputError(`${flag} takes one puzzle, but there are more`);
    }
  }
  const [record] = records;
  if (!record) throw new InputError(`${flag} holds no puzzle`);
  const refusal = (fault: Fault): InputError =>
    new InputError(`${flag}: ${worded(fault, "command")}`);
  if (record.type === "invalid") throw refusal(record.fault);
  // New givens would be set for other rules than the puzzle's.
  if (record.doubt) throw refusal(record.doubt);
  return record;
}

/** With the puzzle itself in place of its name, so that no worker needs the file. @throws InputError */
export async function withDraftOf(
  source: ByteSource,
  flags: GenerateOptions,
): Promise<GenerateOptions> {
  const record = await onlyPuzzle("--draft", source);
  for (const warning of record.warnings ?? []) tell(`--draft: ${worded(warning, "command")}`);
  const draft = draftIn(record);
  if (record.label && !draft.solution)
    tell("--draft: the solution beside it is wrong, so others are taken");
  return { ...flags, draft: writeDraft(draft) };
}

/** @throws InputError, or UsageError if a flag says otherwise. */
export async function withRulesOf(
  source: ByteSource,
  flags: GenerateOptions,
): Promise<GenerateOptions> {
  const { made, variant } = splitVariants(flags.variant);
  const options = { ...flags, variant };
  const { puzzle } = await onlyPuzzle("--rules", source);
  const rules = ruleOptionsOf(puzzle);
  if (!rules || !isGrid(puzzle))
    throw new InputError("--rules takes a Sudoku; for a Str8ts, use --draft or --pattern");
  if (puzzle.candidates || puzzle.givens.some(Boolean))
    tell("--rules: the puzzle's own digits are left out; --draft keeps them");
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

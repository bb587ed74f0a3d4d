// The options that commands share.
import { type Command, InvalidArgumentError, Option } from "commander";
import { VARIANTS } from "../families/sudoku/variants.js";
import { FROM_CHOICES, KIND_CHOICES } from "../read/options.js";
import type { ReadOptions } from "../read/types.js";
import { type Format, FORMATS, SELECTORS } from "../run/job.js";
import { ENGINE_CHOICES, type EngineChoice, type SearchOptions } from "../search/options.js";
import { SYMMETRIES } from "../setting/symmetry.js";

export interface SearchFlags {
  readonly engine?: EngineChoice;
  readonly crossCheck?: boolean;
  readonly stats?: boolean;
  /** Option numbers from 1. */
  readonly take?: number[];
  readonly forbid?: number[];
  readonly maxNodes?: number;
  /** In seconds. */
  readonly timeout?: number;
}

export interface RunFlags {
  readonly threads?: number;
  readonly resume?: boolean;
  readonly force?: boolean;
  readonly queue?: string;
  readonly format?: Format;
  readonly output?: string;
  readonly only?: string[];
  readonly quiet?: boolean;
}

export type BatchFlags = ReadOptions & SearchFlags & RunFlags;

/** Accepts `1000000`, `1_000_000` and `1e6`. */
export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    const value = /^\d[\d_]*(\.\d+)?(e\+?\d+)?$/i.test(text)
      ? Number(text.replaceAll("_", ""))
      : NaN;
    if (Number.isSafeInteger(value) && value >= least) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to 2^53 - 1.`);
  };
}

/** Numbers split by commas, or by spaces as in a solution. The option may also be repeated. */
function optionNumbers(text: string, earlier: number[] = []): number[] {
  const words = text.trim().split(/\s*[\s,]\s*/);
  if (words.every((word) => /^[1-9]\d{0,14}$/.test(word)))
    return [...earlier, ...words.map(Number)];
  throw new InvalidArgumentError("Give option numbers from 1, such as 3,8.");
}

export function seconds(text: string): number {
  const value = Number(text);
  if (Number.isFinite(value) && value > 0) return value;
  throw new InvalidArgumentError("Give a number of seconds above 0, such as 2.5.");
}

/** Words split by commas. The option may also be repeated. */
export function listOf(choices: readonly string[]): (text: string, earlier?: string[]) => string[] {
  return (text, earlier = []) => {
    const words = text.split(",").map((word) => word.trim());
    if (words.every((word) => choices.includes(word))) return [...earlier, ...words];
    throw new InvalidArgumentError(`Choose from ${choices.join(", ")}.`);
  };
}

export function addRuleFlags(command: Command, further: readonly string[] = []): Command {
  const variants = [...further, ...VARIANTS];
  return command
    .option("--variant <names>", `Sudoku rules: ${variants.join(", ")}; join by commas`)
    .option("--box <RxC>", "the shape of a Sudoku's boxes, such as 3x2")
    .option("--symbols <ABC>", "a Sudoku's alphabet");
}

export function ignoreOption(): Option {
  return new Option(
    "--ignore <names>",
    "fields, columns or parts of a link that are no part of the puzzle",
  ).argParser<string[] | undefined>((names, earlier = []) => [...earlier, ...names.split(",")]);
}

export function forceOption(): Option {
  return new Option("--force", "replace the output of a stopped run, or a file that was piped in");
}

export function addReadFlags(command: Command): Command {
  command
    .argument("[files...]", "puzzle files, or a puzzle itself; standard input for none or -")
    .optionsGroup("Input:")
    .addOption(new Option("--kind <kind>", "what the input holds").choices(KIND_CHOICES))
    .addOption(new Option("--from <form>", "the form of the input").choices(FROM_CHOICES))
    .option("--column <name>", "a table's puzzle column, by name or number")
    .option("--solution-column <name>", "a table's solution column")
    .option("--sheet <name>", "a workbook's sheet, by name or number")
    .addOption(ignoreOption());
  return addRuleFlags(command);
}

export function addBudgetFlags(command: Command): Command {
  return command
    .optionsGroup("Search:")
    .option("--max-nodes <n>", "a budget of search nodes for each puzzle", wholeNumber(1))
    .option("--timeout <seconds>", "a budget of time for each puzzle", seconds);
}

export function addEngineFlags(command: Command): Command {
  return command
    .optionsGroup("Search:")
    .addOption(
      new Option("--engine <name>", "auto picks the fastest that fits").choices(ENGINE_CHOICES),
    )
    .option("--cross-check", "find each answer in two ways, and fail if they disagree");
}

/** For the commands whose results come straight from a search. */
export function addSearchFlags(command: Command): Command {
  return addEngineFlags(addBatchFlags(command))
    .option("--stats", "add the engine that answered, and its nodes, to each result")
    .option("--take <numbers>", "exact cover: options that every solution must hold", optionNumbers)
    .option("--forbid <numbers>", "exact cover: options that no solution may hold", optionNumbers);
}

export function addThreadsFlag(command: Command): Command {
  return command
    .optionsGroup("Running:")
    .option("--threads <n>", "busy threads (default: the cores available)", wholeNumber(1));
}

/** Without input there are no records to select or to copy. */
export function addRunFlags(command: Command, hasInput: boolean = true): Command {
  const formats = FORMATS.filter((format) => hasInput || format !== "input");
  addThreadsFlag(command)
    .option("--resume", "make an -o run resumable, or go on with one that was stopped")
    .option("--queue <url>", "use the workers of a Redis or Valkey server; see worker --help")
    .optionsGroup("Output:")
    .addOption(
      new Option("--format <format>", "default: text, or by the extension of -o").choices(formats),
    )
    .option("-o, --output <file>", "write the results to a file")
    .addOption(forceOption());
  if (hasInput) {
    command.option(
      "--only <verdicts>",
      "print only these verdicts, or right or wrong for such labels",
      listOf(SELECTORS),
    );
  }
  return command.option("-q, --quiet", "no progress or summary");
}

export function symmetryOption(description: string): Option {
  return new Option("--symmetry <name>", description).choices(SYMMETRIES);
}

/** What every per-puzzle command takes. */
export function addBatchFlags(command: Command): Command {
  return addRunFlags(addBudgetFlags(addReadFlags(command)));
}

export function searchOptionsOf({
  engine,
  crossCheck,
  stats,
  take,
  forbid,
  maxNodes,
  timeout,
}: SearchFlags): SearchOptions {
  return {
    engine,
    crossCheck,
    stats,
    take: take?.map((number) => number - 1),
    forbid: forbid?.map((number) => number - 1),
    maxNodes,
    timeoutMs: timeout === undefined ? undefined : timeout * 1000,
  };
}

export function withExamples(command: Command, ...examples: string[]): Command {
  const lines = examples.map((example) => `  coverdance ${example}`);
  return command.addHelpText("after", ["", "Examples:", ...lines].join("\n"));
}

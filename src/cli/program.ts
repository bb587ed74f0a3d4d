import { Command, InvalidArgumentError, Option } from "commander";
import { COMMANDS, loadCommand } from "../commands/index.js";
import { flagOf, messageOf } from "../core/errors.js";
import type { OptionTable } from "../core/options.js";
import { VERSION } from "../core/version.js";
import { optionsFor, RUN_OPTIONS, type Subcommand, withInput } from "./flags.js";
import { openInputs } from "./inputs.js";
import { tellEach } from "./messages.js";
import { runSources } from "./run.js";

/** Those that do more with files than read puzzles and write results, or that answer no puzzles. */
const SPECIAL: Readonly<Record<string, () => Promise<{ subcommand: Subcommand<never> }>>> = {
  audit: () => import("./audit.js"),
  generate: () => import("./generate.js"),
  canon: () => import("./canon.js"),
  export: () => import("./export.js"),
  draw: () => import("./draw.js"),
  prove: () => import("./prove.js"),
  verify: () => import("./verify.js"),
  worker: () => import("./worker.js"),
  bench: () => import("./bench/index.js"),
  playground: () => import("./playground.js"),
};

async function loadSubcommand(name: string): Promise<Subcommand> {
  if (name in SPECIAL) return (await SPECIAL[name]()).subcommand;
  const command = await loadCommand(name);
  return {
    ...withInput(command, RUN_OPTIONS),
    run: (files, flags) =>
      runSources(name, optionsFor(command, flags), openInputs(files, flags), flags),
  };
}

function flagFor(name: string, row: OptionTable[string]): Option {
  const { flag = flagOf(name), argument, help, group, choices, isRequired, conflicts } = row;
  const option = new Option(argument ? `${flag} <${argument}>` : flag, help);
  if (group) option.helpGroup(group);
  if (choices) option.choices(choices);
  if (isRequired) option.makeOptionMandatory();
  if (conflicts) option.conflicts(conflicts);
  if (!row.parse) return option;
  return option.argParser((text, earlier) => {
    try {
      return row.parse!(text, earlier);
    } catch (error) {
      throw new InvalidArgumentError(messageOf(error));
    }
  });
}

function withExamples(command: Command, examples: readonly string[]): Command {
  const lines = examples.map((example) => `  coverdance ${example}`);
  return command.addHelpText("after", ["", "Examples:", ...lines].join("\n"));
}

function define(command: Command, subcommand: Subcommand): void {
  const { summary, examples, argument, options, remark } = subcommand;
  const flags = Object.entries(options)
    .filter(([, { help }]) => help)
    .map(([name, row]) => [name, flagFor(name, row)] as const);
  command.description(summary);
  if (argument) command.argument(...argument);
  for (const [, flag] of flags) command.addOption(flag);
  if (remark) command.addHelpText("after", `\n${remark}`);
  withExamples(command, examples).action(async () => {
    const given = flags
      .map(([name, flag]) => [name, flag.attributeName()])
      .filter(([, attribute]) => command.getOptionValueSource(attribute) === "cli")
      .map(([name, attribute]) => [name, command.getOptionValue(attribute)]);
    await subcommand.run(command.args, Object.fromEntries(given));
  });
}

/**
 * If the first argument names a subcommand, the others need not be loaded.
 * `writeOut` gets the help or the version, in parts.
 */
export async function createProgram(
  first: string = "",
  writeOut?: (text: string) => void,
): Promise<Command> {
  const program = new Command("coverdance")
    .description("Check, count and solve Sudoku, Str8ts, packings and exact-cover problems.")
    .version(VERSION)
    .showHelpAfterError("Add --help to see the options.")
    .configureOutput({
      writeOut,
      writeErr: (text) => tellEach(text.replace(/\n$/, "").split("\n")),
    })
    .exitOverride();
  const names = Object.keys({ ...COMMANDS, ...SPECIAL });
  const needed = names.includes(first) ? [first] : first === "--version" ? [] : names;
  for (const name of needed) define(program.command(name), await loadSubcommand(name));
  return withExamples(program, ["check puzzles.txt", "count --help"]);
}

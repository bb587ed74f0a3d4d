// What a subcommand provides, and the flags that several share.
import { type Command, FORMATS, SELECTORS } from "../commands/command.js";
import {
  inGroup,
  oneOf,
  type Option,
  type OptionsOf,
  type OptionTable,
  someOf,
  text,
  toggle,
  whole,
} from "../core/options.js";
import { READ_OPTIONS } from "../read/options.js";

export interface Subcommand<Flags = object> {
  readonly summary: string;
  readonly examples: readonly string[];
  readonly argument?: readonly [name: string, help: string];
  readonly options: OptionTable;
  /** A line for the end of the help. */
  readonly remark?: string;
  run(words: readonly string[], flags: Flags): Promise<unknown>;
}

export function outputOption(argument: string, help: string): Option<string> {
  return { ...text(argument, help), flag: "-o, --output" };
}

export function quietOption(help: string): Option<boolean> {
  return { ...toggle(help), flag: "-q, --quiet" };
}

export const RUN_OPTIONS = {
  ...inGroup("Running:", {
    threads: whole(1, "busy threads (default: the cores available)"),
    resume: toggle("make an -o run resumable, or go on with one that was stopped"),
    queue: text("url", "use the workers of a Redis or Valkey server; see worker --help"),
  }),
  ...inGroup("Output:", {
    format: oneOf("format", FORMATS, "default: text, or by the extension of -o"),
    output: outputOption("file", "write the results to a file"),
    force: toggle(
      "replace a stopped run's output, a file that was piped in, or one with hard links",
    ),
    only: someOf(
      "verdicts",
      SELECTORS,
      "print only these verdicts, or right or wrong for such labels",
    ),
    quiet: quietOption("no progress or summary"),
  }),
};

export type RunFlags = OptionsOf<typeof RUN_OPTIONS>;

/** For a subcommand that reads puzzles. In the help, its own options come before those of the input. */
export function withInput(
  { summary, examples, options }: Pick<Subcommand, "summary" | "examples" | "options">,
  further: OptionTable,
): Omit<Subcommand, "run"> {
  const all = { ...options, ...further };
  const own = Object.fromEntries(Object.entries(all).filter(([, { group }]) => !group));
  const help = "puzzle files, or a puzzle itself; standard input for none or -";
  return {
    summary,
    examples,
    argument: ["[files...]", help],
    options: { ...own, ...READ_OPTIONS, ...all },
  };
}

/** Those of the flags that are the command's own. */
export function optionsFor<Options>(
  { options }: Pick<Command<Options>, "options" | "check">,
  flags: object,
): Options {
  return Object.fromEntries(Object.entries(flags).filter(([name]) => name in options)) as Options;
}

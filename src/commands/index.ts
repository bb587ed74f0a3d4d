// The table of commands. Each is loaded on demand, so that none pays for another's code.
import { UsageError } from "../core/errors.js";
import { type Command, type Job, jobOf, type JobSpec } from "./command.js";

export const COMMANDS = {
  check: () => import("./check.js"),
  audit: () => import("./audit.js"),
  count: () => import("./count.js"),
  candidates: () => import("./candidates.js"),
  solve: () => import("./solve.js"),
  rate: () => import("./rate.js"),
  explain: () => import("./explain.js"),
  hint: () => import("./hint.js"),
  generate: () => import("./generate.js"),
  minimize: () => import("./minimize.js"),
  vary: () => import("./vary.js"),
  canon: () => import("./canon.js"),
  export: () => import("./export.js"),
  draw: () => import("./draw.js"),
  prove: () => import("./prove.js"),
};

export type CommandName = keyof typeof COMMANDS;

/** @throws UsageError if there is no such command. */
export async function loadCommand(name: string): Promise<Command> {
  if (!Object.hasOwn(COMMANDS, name))
    throw new UsageError(`"${name}" is not a command; use ${Object.keys(COMMANDS).join(", ")}`);
  return (await COMMANDS[name as CommandName]()).command as Command;
}

/** Every thread checks the options, since they may come from a queue. @throws UsageError */
export async function loadJob({ command, options, output }: JobSpec): Promise<Job> {
  return jobOf(await loadCommand(command), options, output);
}

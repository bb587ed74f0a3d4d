import { type Command, InvalidArgumentError, Option } from "commander";
import { withExamples } from "../flags.js";
import type { PlaygroundFlags } from "../run-playground.js";

const DEFAULT_PORT = 8181;
const MAX_PORT = 65535;

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new InvalidArgumentError(`Give a port from 0 to ${MAX_PORT}.`);
}

export function definePlayground(program: Command): void {
  const command = program
    .command("playground")
    .description("serve the browser page on this machine")
    .option("--port <n>", "the port on 127.0.0.1; 0 takes any free one", portNumber, DEFAULT_PORT)
    .addOption(
      new Option(
        "-o, --output <folder>",
        "copy the page there instead, for any static host",
      ).conflicts("port"),
    )
    .action(async (flags: PlaygroundFlags) =>
      (await import("../run-playground.js")).runPlayground(flags),
    );
  withExamples(command, "playground", "playground --port 9000", "playground -o site/");
}

import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { UsageError } from "../core/errors.js";
import type { OptionsOf } from "../core/options.js";
import { copyPage, loadPage, LOOPBACK, servePage } from "../node/page.js";
import { standardOutput } from "../node/sink.js";
import { interruption } from "./exit.js";
import { outputOption, type Subcommand } from "./flags.js";
import { tell } from "./messages.js";

const DEFAULT_PORT = 8181;
const MAX_PORT = 65535;

const PLAYGROUND_OPTIONS = {
  port: {
    help: `the port on 127.0.0.1; 0 takes any free one (default: ${DEFAULT_PORT})`,
    argument: "n",
    parse(text: string): number {
      if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
      throw new UsageError(`Give a port from 0 to ${MAX_PORT}.`);
    },
  },
  output: {
    ...outputOption("folder", "copy the page there instead, for any static host"),
    conflicts: "port",
  },
};

async function run(
  _: unknown,
  { port = DEFAULT_PORT, output }: OptionsOf<typeof PLAYGROUND_OPTIONS>,
): Promise<void> {
  const page = loadPage();
  if (output !== undefined) {
    await copyPage(page, output);
    return tell(`copied the page to ${output}; open its index.html, or put it on any static host`);
  }
  const stopped = once(interruption(), "abort");
  const address = (await servePage(page, port)).address() as AddressInfo;
  await standardOutput().write(Buffer.from(`http://${LOOPBACK}:${address.port}/\n`));
  tell("Open that address in a browser. Ctrl-C stops the server.");
  await stopped;
}

export const subcommand: Subcommand = {
  summary: "serve the browser page on this machine",
  examples: ["playground", "playground --port 9000", "playground -o site/"],
  options: PLAYGROUND_OPTIONS,
  run,
};

import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { copyPage, loadPage, LOOPBACK, servePage } from "../node/page.js";
import { standardOutput } from "../node/sink.js";
import { interruption } from "./exit.js";
import { tell } from "./messages.js";

export interface PlaygroundFlags {
  readonly port: number;
  readonly output?: string;
}

export async function runPlayground({ port, output }: PlaygroundFlags): Promise<void> {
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

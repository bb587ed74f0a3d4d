import { standardOutput } from "../node/sink.js";
import { exitWithin, fail } from "./exit.js";
import { createProgram } from "./program.js";

/** Time for V8 to finish what it is compiling. */
const SETTLE_MS = 100;

/** As results are, so that a closed pipe or a full disk ends the same way. */
async function print(text: string): Promise<void> {
  await standardOutput().write(Buffer.from(text));
}

export async function main(): Promise<void> {
  let help = "";
  const program = await createProgram(process.argv[2], (text) => (help += text));
  await program.parseAsync().catch(fail);
  if (help) await print(help).catch(fail);
  // Standard input or a worker may still be open. Every result has been written by now.
  exitWithin(SETTLE_MS);
}

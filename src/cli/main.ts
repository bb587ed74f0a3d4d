import { exitWithin, fail } from "./exit.js";
import { createProgram } from "./program.js";

/** Time for V8 to finish what it is compiling. */
const SETTLE_MS = 100;

export async function main(): Promise<void> {
  await createProgram(process.argv[2]).parseAsync().catch(fail);
  // Standard input or a worker may still be open. Every result has been written by now.
  exitWithin(SETTLE_MS);
}

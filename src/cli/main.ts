import { fail } from "./exit.js";
import { createProgram } from "./program.js";

export async function main(): Promise<void> {
  await createProgram(process.argv[2]).parseAsync().catch(fail);
  // Standard input or a worker may still be open. Every result has been written by now.
  process.exit();
}

// Run by the build: does a command, and stores the bytecode of all that it came to use.
import { writeFileSync } from "node:fs";
import { BYTECODE, load } from "./load.js";

const { bundle, script } = load();
process.on("exit", () => writeFileSync(BYTECODE, script.createCachedData()));
void bundle.runCommand();

// Run by the build: does a command, and stores the bytecode of all that it came to use.
import { load, storeBytecode } from "./load.js";

const { bundle, script } = load();
process.on("exit", () => storeBytecode(script));
void bundle.runCommand();

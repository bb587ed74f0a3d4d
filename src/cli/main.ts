#!/usr/bin/env node
import { fail } from "./exit.js";
import { createProgram } from "./program.js";

try {
  await createProgram().parseAsync();
} catch (error) {
  fail(error);
}
// Standard input or a worker may still be open. Every result has been written by now.
process.exit();

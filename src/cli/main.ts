#!/usr/bin/env node
import { fail } from "./exit.js";
import { createProgram } from "./program.js";

// Standard input or a worker may still be open at the end, when every result has been written.
void createProgram(process.argv[2])
  .parseAsync()
  .catch(fail)
  .then(() => process.exit());

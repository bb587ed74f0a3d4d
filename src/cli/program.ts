import { Command } from "commander";
import { VERSION } from "../core/version.js";
import { defineBench } from "./commands/bench.js";
import { defineCanon } from "./commands/canon.js";
import { defineCheck } from "./commands/check.js";
import { defineCount } from "./commands/count.js";
import { defineDraw } from "./commands/draw.js";
import { defineExplain } from "./commands/explain.js";
import { defineExport } from "./commands/export.js";
import { defineGenerate } from "./commands/generate.js";
import { defineHint } from "./commands/hint.js";
import { defineMinimize } from "./commands/minimize.js";
import { definePlayground } from "./commands/playground.js";
import { defineProve } from "./commands/prove.js";
import { defineRate } from "./commands/rate.js";
import { defineSolve } from "./commands/solve.js";
import { defineVary } from "./commands/vary.js";
import { defineVerify } from "./commands/verify.js";
import { defineWorker } from "./commands/worker.js";
import { withExamples } from "./flags.js";
import { tellEach } from "./messages.js";

/** A command's file holds only its flags. Any heavy work is imported when it runs. */
const COMMANDS = {
  check: defineCheck,
  count: defineCount,
  solve: defineSolve,
  rate: defineRate,
  explain: defineExplain,
  hint: defineHint,
  generate: defineGenerate,
  minimize: defineMinimize,
  vary: defineVary,
  canon: defineCanon,
  export: defineExport,
  draw: defineDraw,
  prove: defineProve,
  verify: defineVerify,
  worker: defineWorker,
  bench: defineBench,
  playground: definePlayground,
};

/**
 * If the first argument names a command, the others need not be set up.
 * `writeOut` gets the help or the version, in parts.
 */
export function createProgram(first?: string, writeOut?: (text: string) => void): Command {
  const program = new Command("coverdance")
    .description("Check, count and solve Sudoku, Str8ts and exact-cover problems.")
    .version(VERSION)
    .showHelpAfterError("Add --help to see the options.")
    .configureOutput({
      writeOut,
      writeErr: (text) => tellEach(text.replace(/\n$/, "").split("\n")),
    })
    .exitOverride();
  const all = Object.entries(COMMANDS);
  const named = all.filter(([name]) => name === first);
  for (const [, define] of named.length > 0 ? named : all) define(program);
  return withExamples(program, "check puzzles.txt", "count --help");
}

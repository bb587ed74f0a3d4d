import { type Command, Option } from "commander";
import {
  addBudgetFlags,
  addEngineFlags,
  addReadFlags,
  addThreadsFlag,
  withExamples,
} from "../flags.js";
import type { DrawFlags } from "../run-draw.js";

export function defineDraw(program: Command): void {
  const command = program
    .command("draw")
    .description("draw puzzles as SVG, or as a printable HTML sheet")
    .option("--solution", "fill in a solution")
    .option("--differences", "mark the cells in which two solutions differ")
    .action(async (files: string[], flags: DrawFlags) =>
      (await import("../run-draw.js")).runDraw(files, flags),
    );
  addThreadsFlag(addEngineFlags(addBudgetFlags(addReadFlags(command))))
    .optionsGroup("Output:")
    .addOption(
      new Option("--format <format>", "default: svg, or by the extension of -o").choices([
        "svg",
        "html",
      ]),
    )
    .option("-o, --output <path>", "FILE.svg, FILE.html, or a folder (DIR/) for one SVG each")
    .option("-q, --quiet", "no progress or summary");
  withExamples(
    command,
    "draw puzzle.txt -o puzzle.svg",
    "draw puzzles.txt --solution -o answers.html",
    "draw ambiguous.txt --differences -o pictures/",
  );
}

import { type Command, InvalidArgumentError, Option } from "commander";
import {
  addBudgetFlags,
  addEngineFlags,
  addReadFlags,
  addThreadsFlag,
  forceOption,
  withExamples,
} from "../flags.js";
import type { DrawFlags } from "../run-draw.js";

const MAX_PER_PAGE = 12;

function perPage(text: string): number {
  const count = Number(text);
  if (Number.isInteger(count) && count >= 1 && count <= MAX_PER_PAGE) return count;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_PER_PAGE}.`);
}

export function defineDraw(program: Command): void {
  const command = program
    .command("draw")
    .description("draw puzzles as SVG, or as a booklet to print")
    .option("--solution", "fill in a solution")
    .option("--differences", "mark the cells in which two solutions differ")
    .action(async (files: string[], flags: DrawFlags) =>
      (await import("../run-draw.js")).runDraw(files, flags),
    );
  addThreadsFlag(addEngineFlags(addBudgetFlags(addReadFlags(command))))
    .optionsGroup("Booklet, in HTML:")
    .option("--title <text>", 'the heading of each page (default: "Puzzles")')
    .option(
      "--per-page <n>",
      `puzzles on a page, 1 to ${MAX_PER_PAGE}; fewer if they would be illegible (default: up to 6)`,
      perPage,
    )
    .option("--answers", "add small solutions at the back")
    .optionsGroup("Output:")
    .addOption(
      new Option("--format <format>", "default: svg, or by the extension of -o").choices([
        "svg",
        "html",
      ]),
    )
    .option("-o, --output <path>", "FILE.svg, FILE.html, or a folder (DIR/) for one SVG each")
    .addOption(forceOption())
    .option("-q, --quiet", "no progress or summary");
  withExamples(
    command,
    "draw puzzle.txt -o puzzle.svg",
    'draw puzzles.txt --title "Week 12" --answers -o booklet.html',
    "draw ambiguous.txt --differences -o pictures/",
  );
}

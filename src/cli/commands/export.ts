import { type Command, Option } from "commander";
import { addReadFlags, addThreadsFlag, forceOption, withExamples } from "../flags.js";
import type { ExportFlags } from "../run-export.js";

export function defineExport(program: Command): void {
  const command = program
    .command("export")
    .description("write a puzzle for other solvers")
    .addOption(
      new Option("--to <form>", "dlx for Knuth's programs, cnf for SAT solvers")
        .choices(["dlx", "cnf"])
        .makeOptionMandatory(),
    )
    .action(async (files: string[], flags: ExportFlags) =>
      (await import("../run-export.js")).runExport(files, flags),
    );
  addThreadsFlag(addReadFlags(command))
    .optionsGroup("Output:")
    .option("-o, --output <path>", "a file for one puzzle, or a folder (DIR/) for one file each")
    .addOption(forceOption())
    .option("-q, --quiet", "no progress or summary");
  withExamples(command, "export --to cnf puzzle.txt", "export --to dlx puzzles.txt -o problems/");
}

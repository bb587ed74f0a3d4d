import { type Command, InvalidArgumentError, Option } from "commander";
import { GRADES } from "../../core/ratings.js";
import { MADE_VARIANTS } from "../../families/sudoku/variants.js";
import {
  addBudgetFlags,
  addRuleFlags,
  addRunFlags,
  ignoreOption,
  listOf,
  symmetryOption,
  wholeNumber,
  withExamples,
} from "../flags.js";
import type { GenerateFlags } from "../run-generate.js";

function bounds(text: string): [number, number] {
  const match = /^(\d{1,9})(?:(?:-|\.\.)(\d{1,9}))?$/.exec(text);
  const [least, most] = [Number(match?.[1]), Number(match?.[2] ?? match?.[1])];
  if (least <= most) return [least, most];
  throw new InvalidArgumentError("Give a number, or a range such as 24-28.");
}

function cellList(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

function house(text: string, earlier: string[][] = []): string[][] {
  return [...earlier, cellList(text)];
}

export function defineGenerate(program: Command): void {
  const command = program
    .command("generate")
    .description("make new puzzles, each with exactly one solution")
    .addOption(new Option("--kind <kind>", "default: sudoku").choices(["sudoku", "str8ts"]))
    .option("-n, --number <n>", "how many to make (default: 1)", wholeNumber(1))
    .option("--seed <n>", "the same seed gives the same puzzles (default: random)", wholeNumber(0))
    .option("--size <n>", "digits: 4 to 25, or for Str8ts 4 to 9 (default: 9)", wholeNumber(1))
    .option("--grade <names>", `${GRADES.join(", ")}; join by commas`, listOf(GRADES))
    .option("--clues <range>", "how many givens, such as 30 or 24-28 (default: minimal)", bounds)
    .addOption(symmetryOption("of a Sudoku's givens and cages, or a Str8ts' black cells"))
    .option(
      "--pattern <cells>",
      "as # among .: a Sudoku's givens or a Str8ts' black cells, by --kind",
    )
    .optionsGroup("Sudoku:");
  addRuleFlags(command, MADE_VARIANTS)
    .option("--regions <cells>", "a jigsaw's regions, as one character for each cell")
    .option("--house <cells>", "a further house, such as r1c1,r2c3,…; may be repeated", house)
    .option("--grids <cells>", "the top left cell of each grid, such as r1c1,r7c7", cellList)
    .option("--rules <record>", "take the rules of a puzzle: a file, its JSON, or a link")
    .addOption(ignoreOption())
    .optionsGroup("Str8ts:")
    .option("--black <range>", "how many black cells (default for 9×9: 15-25)", bounds)
    .option("--no-lone-cells", "no compartment of one cell")
    .action(async (flags: GenerateFlags) =>
      (await import("../run-generate.js")).runGenerate(flags),
    );
  withExamples(
    addRunFlags(addBudgetFlags(command), false),
    "generate -n 1000 --seed 1 -o puzzles.txt",
    "generate --grade tough --symmetry rotate180 --clues 26-30",
    "generate --variant killer,jigsaw --grade moderate",
    "generate --rules thermos.json",
    "generate --kind str8ts --size 6 -n 10 | coverdance solve",
  );
}

// A puzzle's rules in a player's words. They speak of the marks that a booklet prints.
import type { Cover } from "../families/cover/cover.js";
import type { Puzzle } from "../families/index.js";
import type { SudokuModel } from "../families/sudoku/model.js";
import { defaultSymbols, type Rules } from "../families/sudoku/rules.js";
import { listOf } from "../logic/words.js";
import { grouped } from "../write/wording.js";
import { spotsOf } from "./cells.js";
import { constraintRule, hidesCells } from "./constraints.js";
import { HouseDrawer } from "./houses.js";
import { PRINT } from "./look.js";
import { cageLetters } from "./tags.js";

export interface RuleText {
  readonly name: string;
  readonly text: string;
}

/** The characters that a page can spare for the cells and tuples of one puzzle's clues. */
const MAX_LISTED = 2000;

const ruleIf = (holds: unknown, name: string, text: string): RuleText[] =>
  holds ? [{ name, text }] : [];
const isInNumbers = ({ symbols }: Rules): boolean =>
  symbols.every((symbol, digit) => symbol === `${digit + 1}`);

function alphabetOf(rules: Rules): string {
  const { size, symbols } = rules;
  if (isInNumbers(rules)) return `1 to ${size}`;
  const isUsual = size > 10 && symbols.join() === defaultSymbols(size).join();
  return isUsual ? `1 to 9 and A to ${symbols.at(-1)}` : symbols.join(" ");
}

function boardRules(rules: Rules): RuleText[] {
  const { size, board, box, fields, variants } = rules;
  const once = `holds ${alphabetOf(rules)}, once each.`;
  const regions = fields.regions !== undefined && "outlined region";
  if (variants.includes("roxdoku")) {
    const text = `The layers stack into a cube. Each layer ${once} So does the same row of all layers together, and the same column.`;
    return [{ name: "Roxdoku", text }, ...ruleIf(regions, "Regions", `Each ${regions} ${once}`)];
  }
  const houses = ["row", "column", box ? `${box.rows}×${box.columns} box` : regions];
  const grid = board.corners.length > 1 ? `each ${size}×${size} grid` : "the grid";
  const corners = board.corners.map(([top, left]) => `(${top + 1}, ${left + 1})`);
  const overlap = board.cellCount < corners.length * size * size;
  const shared = overlap ? " A cell that grids share counts in each of them." : "";
  const where = variants.includes("samurai")
    ? "one in each corner and one in the middle"
    : `whose top left cells are at (row, column) ${listOf(corners)}`;
  return [
    {
      name: "Sudoku",
      text: `Fill ${grid} so that every ${listOf(houses.filter((house) => house !== false))} ${once}`,
    },
    ...ruleIf(
      corners.length > 1 && !board.isCube,
      "Grids",
      `There are ${corners.length} grids, ${where}.${shared}`,
    ),
    ...ruleIf(
      board.isCube,
      "Cube",
      "The layers stack into a cube. The same row of all layers, taken in order, is also such a grid, and so is the same column.",
    ),
  ];
}

/** The cells of the clues whose marks do not show them, and the tuples of each table. */
function listedClues({ constraints, board }: Rules): string {
  const clues = constraints.filter(hidesCells).map((constraint) => {
    const cells = constraint.cells.map((cell) => board.cellName(cell)).join(" ");
    const tuples = constraint.clue.tuples?.map((tuple) => tuple.join(" ")).join(", ");
    return `${constraint.type.plural} at ${cells}${tuples === undefined ? "" : ` (${tuples})`}`;
  });
  return clues.join("; ");
}

/** Why a puzzle's rules do not fit on a page, if they do not. */
export function rulesObstacle(puzzle: Puzzle): string | undefined {
  if (puzzle.kind !== "sudoku" || listedClues(puzzle.rules).length <= MAX_LISTED) return undefined;
  return `its tables and scattered clues take over ${grouped(MAX_LISTED)} characters to list, the limit in a booklet`;
}

function sudokuRuleTexts({ rules, candidates }: SudokuModel): RuleText[] {
  const { board, variants, constraints, symbols } = rules;
  const spots = spotsOf(board.places, board.width);
  const outlined = constraints
    .flatMap(({ type, clue }) => type.marks(clue))
    .flatMap((mark) => (mark.shape === "cage" ? [mark] : []));
  const clues = listedClues(rules);
  const ofGrid = board.corners.length > 1 ? " of a grid" : "";
  const values = symbols.map((symbol, digit) => `${symbol} = ${digit + 1}`);
  return [
    ...boardRules(rules),
    ...ruleIf(
      variants.includes("x"),
      "Diagonals",
      `No digit repeats on either long diagonal${ofGrid}.`,
    ),
    ...ruleIf(variants.includes("windoku"), "Windows", "No digit repeats in a shaded window."),
    ...ruleIf(
      variants.includes("disjoint") && rules.box,
      "Disjoint groups",
      `No digit has the same position in two boxes${ofGrid}, such as the top left corner of both.`,
    ),
    ...ruleIf(
      new HouseDrawer(rules, spots, PRINT).scattered.length,
      "Capital letters",
      "No digit repeats among cells that have the same letter in their lower right corner.",
    ),
    ...constraints.map(constraintRule),
    ...ruleIf(
      cageLetters(outlined, spots).some(Boolean),
      "Small letters",
      "Cells with the same letter in their upper left corner are within one dashed outline, even if they lie apart.",
    ),
    ...ruleIf(
      clues,
      "Cells",
      `These clues are on just the cells named, where r2c3 is row 2, column 3: ${clues}.`,
    ),
    ...ruleIf(
      !isInNumbers(rules) && !rules.treatsDigitsAlike,
      "Values",
      `${values.filter((_, digit) => symbols[digit] !== `${digit + 1}`).join(", ")}.`,
    ),
    ...ruleIf(candidates, "Pencil marks", "A cell with small digits holds one of them."),
  ];
}

function coverRules({ problem }: Cover): RuleText[] {
  return [
    {
      name: "Exact cover",
      text: "Choose rows so that each column of solid squares is met exactly once.",
    },
    ...ruleIf(
      problem.primaryCount < problem.itemCount,
      "Secondary columns",
      "Any other column is met at most once, or else only by rows that have the same number in it.",
    ),
    ...ruleIf(
      problem.bounds,
      "Bounds",
      "A column whose name begins 2| is met twice instead, and one that begins 1:3| from one to three times.",
    ),
  ];
}

/** Each rule once, the most basic first. */
export function rulesOf(puzzle: Puzzle): RuleText[] {
  if (puzzle.kind === "cover") return coverRules(puzzle);
  if (puzzle.kind === "str8ts") {
    const text = `Fill the white cells with 1 to ${puzzle.size}. No digit repeats in a row or column, counting those in black cells. Each unbroken run of white cells, across or down, holds consecutive digits in any order, such as 4 2 3.`;
    return [{ name: "Str8ts", text }];
  }
  return [...new Map(sudokuRuleTexts(puzzle).map((rule) => [rule.text, rule])).values()];
}

// A Sudoku's title and rules, in a player's words. They speak of the marks that a booklet prints.
import { spotsOf } from "../../../draw/cells.js";
import { PRINT, ruleIf, type RuleText } from "../../../draw/part.js";
import { listOf } from "../../../logic/words.js";
import { grouped } from "../../../write/wording.js";
import { boardTitle } from "../board.js";
import { defaultSymbols, type Rules, type SudokuModel } from "../rules.js";
import { boardNameOf, type Variant } from "../variants.js";
import { constraintRule, hidesCells } from "./constraints.js";
import { cageLetters } from "./corners.js";
import { HouseDrawer } from "./houses.js";

/** The characters that a page can spare for the cells and tuples of one puzzle's clues. */
const MAX_LISTED = 2000;

const isInNumbers = ({ symbols }: Rules): boolean =>
  symbols.every((symbol, digit) => symbol === `${digit + 1}`);

const VARIANT_NAMES: Readonly<Partial<Record<Variant, string>>> = {
  x: "diagonals",
  windoku: "windows",
  disjoint: "disjoint groups",
  latin: "no boxes",
};

export function titleOf(puzzle: SudokuModel): string {
  const { size, variants, fields, constraints } = puzzle.rules;
  const rules = [
    ...variants.map((variant) => VARIANT_NAMES[variant]),
    fields.regions && "regions",
    fields.houses && "further houses",
    ...new Set(constraints.map(({ type }) => type.plural)),
    fields.symbols && `the symbols ${fields.symbols}`,
  ].filter(Boolean);
  const title = boardTitle(boardNameOf(fields) ?? "r1c1");
  const grids = fields.grids && fields.grids.length > 1 ? `${fields.grids.length}-grid ` : "";
  const shape = title === "Roxdoku" ? title : `${title ?? `${grids}${size}×${size}`} Sudoku`;
  return `${shape}${rules.length > 0 ? ` with ${rules.join(", ")}` : ""}`;
}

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

export function rulesObstacle({ rules }: SudokuModel): string | undefined {
  if (listedClues(rules).length <= MAX_LISTED) return undefined;
  return `its tables and scattered clues take over ${grouped(MAX_LISTED)} characters to list, the limit in a booklet`;
}

export function ruleTexts({ rules, candidates }: SudokuModel): RuleText[] {
  const { board, variants, constraints, symbols } = rules;
  const spots = spotsOf(board);
  const outlined = constraints
    .flatMap(({ type, clue }) => type.marks(clue))
    .flatMap((mark) => (mark.shape === "cage" ? [mark] : []));
  const clues = listedClues(rules);
  const ofGrid = board.corners.length > 1 ? " of a grid" : "";
  const values = symbols.map((symbol, digit) => `${symbol} = ${digit + 1}`);
  const texts = [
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
  return [...new Map(texts.map((rule) => [rule.text, rule])).values()];
}

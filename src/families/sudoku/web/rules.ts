// A Sudoku's rules as a setter adds, changes and removes them.
import { PuzzleError } from "../../../core/errors.js";
import { range } from "../../../core/range.js";
import {
  clashesIn,
  type ListedRule,
  type RuleEditor,
  type RuleEntry,
  type Tool,
} from "../../../web/part.js";
import type { ConstraintFields } from "../../fields.js";
import { type Group, sortOf } from "../../grid.js";
import { cage } from "../constraints/cage.js";
import type { Clue, ConstraintType } from "../constraints/constraint.js";
import { CONSTRAINT_TYPES } from "../constraints/index.js";
import { MOVE_RULES } from "../constraints/moves.js";
import { clueSetting, type Constraint } from "../constraints/read.js";
import { type RuleFields, type Rules, withRules } from "../rules.js";
import { Sudoku } from "../sudoku.js";
import type { Variant } from "../variants.js";
import { textsOf, toolFields, valuesIn } from "./fields.js";

type Words = Pick<Tool, "title" | "meaning">;

const HOUSE: Words = { title: "Extra house", meaning: "The cells hold each digit once." };

const WHOLE_GRID: Partial<Record<string, Words>> = {
  x: { title: "Diagonals", meaning: "No digit repeats on either long diagonal." },
  windoku: { title: "Windows", meaning: "No digit repeats in a shaded window." },
  disjoint: { title: "Disjoint groups", meaning: "No digit has the same place in two boxes." },
  latin: { title: "No boxes", meaning: "Boxes do not count. With extra houses, it is a jigsaw." },
  ...MOVE_RULES,
};

const TYPE_NAMES = new Map(Array.from(CONSTRAINT_TYPES, ([name, type]) => [type, name]));

function clueOn({ size, board, houses }: Rules, cells: readonly number[]): Clue {
  return { ...clueSetting(size, board, houses), cells };
}

function tools({ rules }: Sudoku): Tool[] {
  const clue = clueOn(rules, range(rules.size));
  const tool = (type: string, { title, meaning }: Words): Tool => {
    const constraint = CONSTRAINT_TYPES.get(type);
    const fields = constraint ? toolFields(constraint, clue) : [];
    return { type, title, meaning, hasCells: !WHOLE_GRID[type], fields };
  };
  const onCells = [...CONSTRAINT_TYPES, ["house", HOUSE] as const]
    .map(([type, words]) => tool(type, words))
    .sort((a, b) => a.title.localeCompare(b.title));
  return [
    ...onCells.filter(({ type }) => type === "cage"),
    ...onCells.filter(({ type }) => type !== "cage"),
    ...Object.entries(WHOLE_GRID).map(([type, words]) => tool(type, words!)),
  ];
}

/** The cells of a constraint whose digits break it. */
export function breakers({ type, cells, clue }: Constraint, digits: Uint8Array): readonly number[] {
  const held = cells.map((cell) => digits[cell]);
  if (!held.includes(0) && !type.holds(held, clue)) return cells;
  return type === cage ? clashesIn([{ cells }], digits) : [];
}

function list(puzzle: Sudoku): ListedRule[] {
  const { rules, givens } = puzzle;
  const { variants, houses, constraints } = rules;
  const isBroken = (each: Constraint): boolean => breakers(each, givens).length > 0;
  const wholeGrid = (type: Variant): ListedRule => ({
    name: type,
    type,
    title: WHOLE_GRID[type]!.title,
    cells: [],
    values: {},
    isBroken: constraints.some((each) => each.type === MOVE_RULES[type] && isBroken(each)),
  });
  const extraHouse = (house: Group): ListedRule => ({
    ...house,
    type: "house",
    title: HOUSE.title,
    values: {},
    isBroken: clashesIn([house], givens).length > 0,
  });
  const onCells = (name: string, constraint: Constraint): ListedRule => {
    const { type, cells, clue } = constraint;
    return {
      name,
      type: TYPE_NAMES.get(type)!,
      title: type.title,
      cells,
      values: textsOf(type, clue),
      isBroken: isBroken(constraint),
    };
  };
  return [
    ...variants.filter((type) => WHOLE_GRID[type]).map(wholeGrid),
    ...houses.filter((house) => sortOf(house) === "house").map(extraHouse),
    ...puzzle.ruleNames().map((name, i) => onCells(name, constraints[i])),
  ];
}

/** A line that was drawn back to its start is a loop only where its rule may be one. */
function cellNames(rules: Rules, cells: readonly number[], type?: ConstraintType): string[] {
  return (type?.mayLoop ? cells : [...new Set(cells)]).map((cell) => rules.board.cellName(cell));
}

/** The list that a rule goes in, by the first word of its entries' names, and its entry there. */
function written(rules: Rules, { type, cells, values }: RuleEntry): [sort: string, unknown] {
  if (WHOLE_GRID[type]) return ["variant", type];
  const constraint = CONSTRAINT_TYPES.get(type);
  const names = cellNames(rules, cells, constraint);
  if (!constraint) return ["house", names];
  const own = { ...valuesIn(values, constraint, clueOn(rules, cells)), cells: names };
  return constraint === cage ? ["cage", own] : ["constraint", { type, ...own }];
}

function changed(
  { rules, givens, candidates }: Sudoku,
  added?: RuleEntry,
  removed?: string,
): Sudoku {
  const { fields, variants } = rules;
  const lists: Record<string, unknown[]> = {
    variant: variants.filter((variant) => variant !== removed),
    house: [...(fields.houses ?? [])],
    cage: [...(fields.cages ?? [])],
    constraint: [...(fields.constraints ?? [])],
  };
  const [oldSort, number] = removed?.split(" ") ?? [];
  if (number) lists[oldSort].splice(Number(number) - 1, 1);
  if (added) {
    const [sort, entry] = written(rules, added);
    if (lists[sort].some((other) => JSON.stringify(other) === JSON.stringify(entry)))
      throw new PuzzleError("the puzzle has that rule already");
    // A rule that is changed keeps its place, and so its name.
    lists[sort].splice(sort === oldSort ? Number(number) - 1 : Infinity, 0, entry);
  }
  const changes: RuleFields = {
    variant: lists.variant.join() || undefined,
    houses: lists.house as RuleFields["houses"],
    cages: lists.cage as RuleFields["cages"],
    constraints: lists.constraint as ConstraintFields[],
  };
  return new Sudoku(withRules(rules, changes), givens, candidates);
}

export const ruleEditor: RuleEditor<Sudoku> = { tools, list, changed };

// What each of SudokuMaker's numbered types is in our rules.
import { groupBy } from "../../core/collections.js";
import { PuzzleError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import { links } from "../../families/sudoku/constraints/constraint.js";
import { digitsUpTo } from "../../families/sudoku/digit-sets.js";
import { ignoreCure, isIgnored, isList, isObject } from "../puzzle/rules.js";
import type { Fields, ReadOptions } from "../types.js";
import { groupsOf, joined } from "./areas.js";
import {
  arrowsFrom,
  equalSums,
  extremes,
  type Grouping,
  groupLine,
  groupSquares,
  indexer,
  lookAndSay,
  parity,
  windows,
} from "./restate.js";
import type { RuleType, Sketch } from "./sketch.js";
import { Edges } from "./sudokumaker-edges.js";
import { Part, shownNumber } from "./sudokumaker-part.js";

type Rule = (part: Part, sketch: Sketch, edges: Edges) => void;

const [REGIONS, CUSTOM] = [1, 1000];
export const ROWS_AND_COLUMNS = 2003;
/** Each cosmetic type, and its list. */
const DRAWINGS = new Map<unknown, string>([
  [2000, "lines"],
  [2001, "cages"],
  [2002, "symbols"],
]);
/** Fog hides clues from a player, and changes no rule. */
const FOG: readonly unknown[] = [4000, 4001];

function lines(type: RuleType, leastCells: number = 2): Rule {
  return (part, sketch) => {
    for (const cells of part.lines()) if (cells.length >= leastCells) sketch.add(type, cells);
  };
}

function onCells(add: (sketch: Sketch, cell: number) => void): Rule {
  return (part, sketch) => part.cells().forEach((cell) => add(sketch, cell));
}

/** A clue that is left empty says nothing. */
function outside(type: RuleType, field: "sum" | "seen" | "digit"): Rule {
  return (part, sketch) =>
    part.each("clues", (clue) => {
      const cells = clue.sight(type === "sum" || type === "x-sum");
      if (type === "sum" && !clue.has("diagonal")) sketch.fail('has a clue with no "diagonal"');
      if (clue.has("value")) sketch.add(type, cells, { [field]: clue.number("value") });
    });
}

/** Lines that share a cell are one line with branches. */
function branching(part: Part): { wholes: number[][]; pairs: number[][] } {
  const pairs = part.lines().flatMap(links);
  return { wholes: joined([...new Set(pairs.flat())], pairs), pairs };
}

function regionSums(part: Part, sketch: Sketch): void {
  const { wholes, pairs } = branching(part);
  const isByRegion = part.flag("singleRegionTotals");
  if (wholes.length > 0 && sketch.regions.length === 0) sketch.fail("needs boxes or regions");
  const inner = pairs.filter(([a, b]) => sketch.regionOf(a) === sketch.regionOf(b));
  for (const cells of wholes) {
    const parts = isByRegion
      ? [...groupBy(cells, (cell) => sketch.regionOf(cell)).values()]
      : joined(cells, inner);
    equalSums(sketch, parts);
  }
}

/** Each group has a bit for each of its digits. */
function groupsIn(part: Part, sketch: Sketch): [count: number, groupOf: Grouping] {
  const sets = part.numbers("groups");
  const owners = digitsUpTo(sketch.size).map((digit) => sets.filter((set) => set & (1 << digit)));
  if (owners.some(({ length }) => length !== 1) || new Set(owners.flat()).size !== sets.length)
    sketch.fail("is read only if each digit is in just one group");
  return [sets.length, (digit) => owners[digit - 1][0]];
}

/** The cells at the same place, in reading order, of each region. */
function disjoint(_: Part, sketch: Sketch): void {
  const { regions, size } = sketch;
  if (regions.length === 0) sketch.fail("needs boxes or regions");
  if (sketch.hasUsualBoxes) sketch.variants.add("disjoint");
  else for (const at of range(size)) sketch.cage(regions.map((region) => region[at]));
}

function setRegions(part: Part, sketch: Sketch): void {
  const labels = part.numbers("regions");
  if (labels.length !== sketch.board.cellCount) sketch.fail("does not mark each cell");
  sketch.setRegions(groupsOf(labels).filter(([cell]) => labels[cell] !== -1));
}

function arrows(part: Part, sketch: Sketch): void {
  part.each("bulbsWithArrows", (each) =>
    arrowsFrom(sketch, each.cells("bulbCells"), each.lines("arrows")),
  );
}

function thermometers(part: Part, sketch: Sketch): void {
  const type = part.flag("slow") ? "slow-thermo" : "thermo";
  for (const cells of part.lines("thermometers")) sketch.line(type, cells);
}

function killerCages(part: Part, sketch: Sketch): void {
  part.each("cages", (cage) =>
    sketch.cage(cage.cells(), (cage.has("value") && cage.number("value")) || undefined),
  );
}

function quadruples(part: Part, sketch: Sketch): void {
  part.each("clues", (clue) => {
    const [cells, digits] = [clue.corner(), clue.numbers("digits")];
    if (digits.length > 0) sketch.add("quad", cells, { digits });
  });
}

function clones(part: Part, sketch: Sketch): void {
  for (const cells of part.lines("groups")) sketch.line("equal", cells);
}

function lookAndSayCages(part: Part, sketch: Sketch): void {
  part.each("cages", (cage) => lookAndSay(sketch, cage.cells(), cage.text("value")));
}

function countingCircles(part: Part, sketch: Sketch): void {
  if (part.cells().length > 0) sketch.add("counting-circles", part.cells());
}

function renbans(part: Part, sketch: Sketch): void {
  for (const cells of branching(part).wholes) sketch.line("renban", cells);
}

function whispers(part: Part, sketch: Sketch): void {
  const gap = part.number("minDifference");
  for (const cells of part.lines()) sketch.line("whisper", cells, { gap });
}

/** Each step is the same, in size and in direction. */
function sequences(part: Part, sketch: Sketch): void {
  for (const three of part.lines().flatMap((cells) => windows(cells, 3)))
    sketch.table(three, ([a, b, c]) => b - a === c - b);
}

function groupLines(part: Part, sketch: Sketch): void {
  const groups = groupsIn(part, sketch);
  for (const cells of part.lines()) groupLine(sketch, cells, ...groups);
}

function globalGroups(part: Part, sketch: Sketch): void {
  const sets = part.numbers("groups");
  if (sets.length > sketch.size) sketch.fail("has more groups than digits");
  if (sets.length > 0) groupSquares(sketch, sets);
}

function lockouts(part: Part, sketch: Sketch): void {
  const gap = Math.floor(sketch.size / 2);
  for (const cells of part.lines()) sketch.line("lockout", cells, { gap });
}

const TYPES: Partial<Record<number, readonly [name: string, rule: Rule]>> = {
  0: ["givens", () => {}],
  [REGIONS]: ["regions", setRegions],
  10: ["negative diagonal", (_, sketch) => sketch.diagonal(false)],
  11: ["positive diagonal", (_, sketch) => sketch.diagonal(true)],
  12: ["antiking", (_, sketch) => void sketch.variants.add("anti-king")],
  13: ["antiknight", (_, sketch) => void sketch.variants.add("anti-knight")],
  14: ["disjoint groups", disjoint],
  15: ["nonconsecutive", (_, __, edges) => void (edges.isNonConsecutive = true)],
  16: ["global groups", globalGroups],
  100: ["even", onCells((sketch, cell) => parity(sketch, cell, 0))],
  101: ["odd", onCells((sketch, cell) => parity(sketch, cell, 1))],
  102: ["maximum", (part, sketch) => extremes(sketch, part.cells(), true)],
  103: ["minimum", (part, sketch) => extremes(sketch, part.cells(), false)],
  200: ["difference", (part, _, edges) => edges.read(part, "difference")],
  201: ["ratio", (part, _, edges) => edges.read(part, "ratio")],
  202: ["XV", (part, _, edges) => edges.read(part, "sum")],
  300: ["thermometers", thermometers],
  301: ["killer cages", killerCages],
  302: ["clones", clones],
  303: ["quadruples", quadruples],
  304: ["look-and-say cages", lookAndSayCages],
  305: ["extra region", (part, sketch) => sketch.cage(part.cells())],
  306: ["counting circles", countingCircles],
  400: ["renban lines", renbans],
  401: ["whisper lines", whispers],
  402: ["palindromes", lines("palindrome")],
  403: ["between lines", lines("between", 3)],
  404: ["region sum lines", regionSums],
  405: ["sequence lines", sequences],
  406: ["digit group lines", groupLines],
  407: ["lockout lines", lockouts],
  408: ["arrows", arrows],
  409: ["double arrows", lines("double-arrow", 3)],
  500: ["little killers", outside("sum", "sum")],
  501: ["sandwich sums", outside("sandwich", "sum")],
  502: ["X-sums", outside("x-sum", "sum")],
  503: ["skyscrapers", outside("skyscraper", "seen")],
  504: ["numbered rooms", outside("index", "digit")],
  600: ["row indexers", onCells((sketch, cell) => indexer(sketch, cell, "column"))],
  601: ["column indexers", onCells((sketch, cell) => indexer(sketch, cell, "row"))],
  [ROWS_AND_COLUMNS]: ["rows and columns", () => {}],
};

export function isDrawn(element: Fields): boolean {
  if (!DRAWINGS.has(element.type)) return false;
  const list = element[DRAWINGS.get(element.type)!] ?? [];
  // SudokuPad takes a cage with this text for a light in its fog.
  return !isList(list) || list.some((each) => !isObject(each) || each.value !== "foglight");
}

function refuse({ type, name, definition }: Fields): never {
  const own = name ?? (isObject(definition) ? definition.name : undefined);
  const title = typeof own === "string" ? ` "${own.replace(/\s+/g, " ").slice(0, 80)}"` : "";
  if (type !== CUSTOM)
    throw new PuzzleError(`SudokuMaker's rule${title} of type ${shownNumber(type)} is not read`);
  const cause = `SudokuMaker's custom rule${title} is a program, and is not read`;
  throw new PuzzleError(cause, ignoreCure("custom"));
}

/** @throws PuzzleError */
export function addElements(
  sketch: Sketch,
  elements: readonly Fields[],
  options: ReadOptions,
): void {
  const rules = elements
    .filter(({ type }) => !DRAWINGS.has(type) && !FOG.includes(type))
    .filter(({ type }) => type !== CUSTOM || !isIgnored("custom", options))
    .map((element) => {
      const known = typeof element.type === "number" && TYPES[element.type];
      return { element, known: known || refuse(element) };
    });
  const regions = rules.filter(({ element }) => element.type === REGIONS);
  if (regions.length > 1) throw new PuzzleError(`SudokuMaker's "regions" are given twice`);
  sketch.setRegions([]);
  const edges = new Edges(sketch);
  // Other rules depend on the regions.
  for (const { element, known } of new Set([...regions, ...rules])) {
    const [[name, rule], part] = [known, new Part(sketch, element)];
    sketch.source = `SudokuMaker's "${name}"`;
    rule(part, sketch, edges);
    part.end();
  }
  edges.addBans();
}

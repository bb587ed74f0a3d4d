// What each type of Interactive-Sudoku-Solver's is in our rules, but for those that lay out the grid.
import { groupBy } from "../../core/collections.js";
import { range } from "../../core/range.js";
import { links, total } from "../../families/sudoku/constraints/constraint.js";
import { digitsUpTo } from "../../families/sudoku/digit-sets.js";
import type { Cells } from "./areas.js";
import type { Arguments } from "./iss-items.js";
import {
  aroundCorner,
  arrow,
  edgeKey,
  equalSums,
  exactCounts,
  groupLine,
  indexer,
  lineOfSight,
  lookAndSay,
  type Marked,
  ray,
} from "./restate.js";
import { hasRepeat, type OwnFields, type RuleType, type Sketch } from "./sketch.js";

type Rule = (args: Arguments, sketch: Sketch, marked: Marked) => void;

const line =
  (type: RuleType): Rule =>
  (args, sketch) =>
    sketch.line(type, args.cells());

/** It holds for every two of its cells that share an edge, the earlier one first. */
function onEdges(kind: keyof Marked | undefined, type: RuleType, own?: OwnFields): Rule {
  return (args, sketch, marked) => {
    const cells = [...new Set(args.cells())];
    const touch = ([a, b]: Cells): boolean =>
      sketch.areInLine(a, b) && [1, sketch.size].includes(Math.abs(a - b));
    const pairs = everyTwo(cells).filter(touch);
    if (pairs.length === 0) sketch.fail("has no two cells side by side");
    for (const pair of pairs) {
      sketch.add(type, type === "thermo" ? pair.toReversed() : pair, own);
      if (kind) marked[kind].add(edgeKey(pair));
    }
  };
}

function everyTwo(cells: Cells): number[][] {
  return cells.flatMap((cell, i) => cells.slice(i + 1).map((other) => [cell, other]));
}

/** The row or column that a word such as `R3` names, from its start. */
function lineNamed(word: string, sketch: Sketch): number[] {
  const [, axis, number] = /^([RC])(\d\d?)$/.exec(word) ?? [];
  const at = Number(number) - 1;
  const cells = axis === "R" ? lineOfSight(sketch, at, -1) : lineOfSight(sketch, -1, at);
  return cells.length > 0 ? cells : sketch.fail(`has "${word.slice(0, 40)}", which is no line`);
}

/** A row or a column, and then the clue at each end, or nothing. */
function fromEnds(add: (sketch: Sketch, cells: Cells, value: number) => void): Rule {
  return (args, sketch) => {
    const cells = lineNamed(args.word(), sketch);
    for (const seen of [cells, cells.toReversed()]) {
      const word = args.next === undefined ? "" : args.word();
      if (word !== "") add(sketch, seen, args.number(word));
    }
  };
}

/** The digit is in the line once. It stands behind a taller one, and all before it rise. */
function firstHidden(sketch: Sketch, cells: Cells, digit: number): void {
  if (digit < 1 || digit > sketch.size) sketch.fail(`has ${digit}, which is no digit`);
  sketch.table([cells[0]], ([first]) => first !== digit);
  links(cells).forEach((pair, at) => {
    sketch.table(pair, ([before, own]) => own !== digit || before > own);
    for (const later of cells.slice(at + 2))
      sketch.table([...pair, later], ([a, b, own]) => own !== digit || a < b);
  });
}

/** The digits between the least and the greatest have the sum. In a whole house, that is a sandwich. */
function lunchbox(args: Arguments, sketch: Sketch): void {
  const [sum, cells] = [args.number(), args.cells()];
  if (cells.length < sketch.size) return distinctTable(sketch, cells, (d) => filling(d) === sum);
  sketch.cage(cells);
  sketch.add("sandwich", cells, { sum });
}

function distinctTable(
  sketch: Sketch,
  cells: Cells,
  test: (d: readonly number[]) => boolean,
): void {
  sketch.table(cells, (digits) => digits.every((d, i) => digits.indexOf(d) === i) && test(digits));
}

function hasSubset(digits: readonly number[], sum: number): boolean {
  return digits.some((d, i) => d === sum || (d < sum && hasSubset(digits.slice(i + 1), sum - d)));
}

function filling(digits: readonly number[]): number {
  const ends = [Math.min(...digits), Math.max(...digits)].map((digit) => digits.indexOf(digit));
  return total(digits.slice(Math.min(...ends) + 1, Math.max(...ends)));
}

/** The code has a bit for each two digits. An older form swaps two of its characters. */
function pairs(isEveryTwo: boolean, isOld: boolean): Rule {
  return (args, sketch) => {
    const code = args.word();
    const has = args.bits(isOld ? code.replace(/[-_]/g, (c) => (c === "-" ? "_" : "-")) : code);
    for (const cells of args.lists(/^(_|$)/)) {
      sketch.spend(isEveryTwo ? cells.length ** 2 : 0);
      for (const pair of isEveryTwo ? everyTwo(cells) : links(cells))
        sketch.table(pair, ([x, y]) => has((x - 1) * sketch.size + y - 1));
    }
  };
}

/** `12` is a plain sum, and `0_=_2_-1` gives each cell a factor. */
function weightedSum(args: Arguments, sketch: Sketch): void {
  const [, word, list] = /^(.*?)(?:_=_(.*))?$/.exec(args.word())!;
  const [sum, cells] = [args.number(word), args.cells()];
  const factors = list?.split("_").map((factor) => args.number(factor)) ?? cells.map(() => 1);
  if (factors.length !== cells.length) sketch.fail("has not as many factors as cells");
  const [added, subtracted] = [1, -1].map((by) => cells.filter((_, i) => factors[i] === by));
  if (added.length === cells.length) sketch.add("sum", cells, { sum });
  else if (sum === 0 && added.length > 0 && added.length + subtracted.length === cells.length)
    equalSums(sketch, [added, subtracted]);
  else sketch.table(cells, (digits) => total(digits.map((d, i) => d * factors[i])) === sum);
}

function sameValues(args: Arguments, sketch: Sketch): void {
  const [count, cells] = [args.number(), args.cells()];
  const length = cells.length / count;
  if (length === 1) return sketch.line("equal", [...new Set(cells)]);
  if (count < 1 || !Number.isInteger(length)) sketch.fail(`cannot be cut into ${count} sets`);
  const times = (digits: readonly number[], digit: number): number =>
    total(digits.map((other, i) => (other !== digit ? 0 : i < length ? 1 : -1)));
  for (const at of digitsUpTo(count - 1)) {
    const both = [...cells.slice(0, length), ...cells.slice(at * length, (at + 1) * length)];
    sketch.table(both, (digits) => digits.every((digit) => times(digits, digit) === 0));
  }
}

/** A diagonal is named by one end, and which end that is gives its direction. */
function littleKiller(args: Arguments, sketch: Sketch): void {
  const [sum, start] = [args.number(), sketch.board.coordinatesOf(args.cell())];
  const [[row, column], last] = [start, sketch.size - 1];
  const step = column === 0 ? [1, 1] : row === 0 ? [1, -1] : column === last ? [-1, -1] : [-1, 1];
  const isAtEdge = row % last === 0 || column % last === 0;
  if (!isAtEdge || (row === last && column % last === 0)) sketch.fail("starts no diagonal");
  sketch.add("sum", ray(sketch, start, step), { sum });
}

function digitsIn(args: Arguments): number[] {
  const words = args.word().split("_");
  return words.map((word) => args.number(word));
}

/** The types that may stand anywhere, and so also within an `Or`, an `And` or a `Replicate`. */
export const CLUES: Record<string, Rule> = {
  Given(args, sketch) {
    for (const word of args.words()) {
      const [cell, ...words] = word.split("_");
      if (words.length === 0) sketch.fail(`has no digit for "${cell.slice(0, 40)}"`);
      const digits = words.map((digit) => args.number(digit));
      sketch.allow(args.cell(cell), digits);
    }
  },
  Cage(args, sketch) {
    const sum = args.number(args.word() || "0");
    sketch.cage(args.cells(), sum || undefined);
  },
  AllDifferent: (args, sketch) => sketch.cage(args.cells()),
  Thermo: line("thermo"),
  Renban: line("renban"),
  Palindrome: line("palindrome"),
  Between: line("between"),
  Zipper: line("zipper"),
  RegionSumLine: line("region-sum"),
  Arrow: (args, sketch) => sketch.add("arrow", args.cells()),
  DoubleArrow: (args, sketch) => sketch.add("double-arrow", args.cells()),
  CountingCircles: (args, sketch) => sketch.add("counting-circles", args.cells()),
  PillArrow(args, sketch) {
    const [length, cells] = [args.number(), args.cells()];
    if (length !== 2 && length !== 3) sketch.fail("must have a pill of 2 or 3 cells");
    arrow(sketch, cells.slice(0, length), cells.slice(length));
  },
  Whisper(args, sketch) {
    const gap = /^R/i.test(args.next ?? "") ? 5 : args.number();
    sketch.line("whisper", args.cells(), gap === Math.ceil(sketch.size / 2) ? {} : { gap });
  },
  Lockout(args, sketch) {
    const gap = args.number();
    if (gap < 1) sketch.fail("is read only with a difference from 1");
    sketch.add("lockout", args.cells(), { gap });
  },
  Modular(args, sketch) {
    const modulus = args.number();
    if (modulus < 1) sketch.fail("needs a modulus from 1");
    groupLine(sketch, args.cells(), modulus, (digit) => digit % modulus);
  },
  Entropic(args, sketch) {
    if (sketch.size !== 9) sketch.fail("needs a 9×9 grid");
    groupLine(sketch, args.cells(), 3, (digit) => Math.ceil(digit / 3));
  },
  SumLine(args, sketch) {
    const sum = args.number();
    const [cells, ...after] = args.lists(/^LOOP$/);
    if (after.flat().length > 0 || hasRepeat(cells))
      sketch.fail("lists a cell twice, or after LOOP");
    if (cells.length === 0 || sum < 1) sketch.fail("needs a sum from 1, and cells");
    // Two cells are cut alike, whether or not they close.
    const isLoop = after.length > 0 && cells.length > 2;
    if (cells.length === 1) sketch.add("sum", cells, { sum });
    else sketch.add("sum-line", isLoop ? [...cells, cells[0]] : cells, { sum });
  },
  WhiteDot: onEdges("dots", "white-dot"),
  BlackDot: onEdges("dots", "black-dot"),
  X: onEdges("letters", "sum", { sum: 10 }),
  V: onEdges("letters", "sum", { sum: 5 }),
  GreaterThan: onEdges(undefined, "thermo"),
  Sum: weightedSum,
  EqualSum: (args, sketch) => equalSums(sketch, args.lists(/^-$/)),
  SameValues: sameValues,
  Quad(args, sketch) {
    const [row, column] = sketch.board.coordinatesOf(args.cell());
    const cells = aroundCorner(sketch, row + 1, column + 1);
    if (cells.length < 4) sketch.fail("does not start a 2×2 square");
    const digits = args.words().map((word) => args.number(word));
    if (digits.length > 0) sketch.add("quad", cells, { digits });
  },
  ContainAtLeast(args, sketch) {
    const digits = digitsIn(args);
    sketch.add("quad", args.cells(), { digits });
  },
  ContainExact(args, sketch) {
    const alike = groupBy(digitsIn(args), (digit) => digit);
    const counts = new Map(Array.from(alike, ([digit, { length }]) => [digit, length]));
    exactCounts(sketch, args.cells(), counts);
  },
  LookAndSay(args, sketch) {
    const clue = args.word();
    lookAndSay(sketch, args.cells(), clue);
  },
  RellikCage(args, sketch) {
    const sum = args.number();
    distinctTable(sketch, args.cells(), (digits) => !hasSubset(digits, sum));
  },
  Lunchbox: lunchbox,
  EqualityCage(args, sketch) {
    const middle = (sketch.size + 1) / 2;
    distinctTable(
      sketch,
      args.cells(),
      (digits) =>
        !digits.includes(middle) &&
        2 * digits.filter((digit) => digit < middle).length === digits.length &&
        2 * digits.filter((digit) => digit % 2 === 1).length === digits.length,
    );
  },
  CountDistinct: (args, sketch) =>
    sketch.table(args.cells(), ([count, ...rest]) => new Set(rest).size === count),
  Indexing(args, sketch) {
    const axis = args.word();
    if (axis !== "R" && axis !== "C") sketch.fail('must begin with "R" or "C"');
    for (const cell of args.cells()) indexer(sketch, cell, axis === "R" ? "column" : "row");
  },
  ValueIndexing(args, sketch) {
    const [value, place, cells] = [args.cell(), args.cell(), args.cells()];
    if (cells.length < sketch.size) sketch.table([place], ([at]) => at <= cells.length);
    for (const i of range(Math.min(cells.length, sketch.size)))
      sketch.table([value, place, cells[i]], ([digit, at, own]) => at !== i + 1 || own === digit);
  },
  Pair: pairs(false, false),
  PairX: pairs(true, false),
  Binary: pairs(false, true),
  BinaryX: pairs(true, true),
};

/** The clues outside the grid, which no `Replicate` can move. */
export const OUTSIDE_CLUES: Record<string, Rule> = {
  LittleKiller: littleKiller,
  Sandwich(args, sketch) {
    const sum = args.number();
    sketch.add("sandwich", lineNamed(args.word(), sketch), { sum });
  },
  XSum: fromEnds((sketch, cells, sum) => sketch.add("x-sum", cells, { sum })),
  Skyscraper: fromEnds((sketch, cells, seen) => sketch.add("skyscraper", cells, { seen })),
  NumberedRoom: fromEnds((sketch, cells, digit) => sketch.add("index", cells, { digit })),
  HiddenSkyscraper: fromEnds(firstHidden),
};

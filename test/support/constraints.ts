// Random small Sudoku with constraints.
import fc from "fast-check";
import { Random } from "../../src/core/random.js";
import { range } from "../../src/core/range.js";
import { CONSTRAINT_TYPES } from "../../src/families/sudoku/constraints/index.js";
import { sudokuRules } from "../../src/families/sudoku/rules.js";
import { Sudoku } from "../../src/families/sudoku/sudoku.js";
import { oracleSolutions } from "./oracle.js";

const BOARDS = [{}, {}, {}, { variant: "x" }, { variant: "disjoint" }, { variant: "latin" }];

/** Part or all of a house, or any cells at all. */
function anyCells({ size, board, houses }, random) {
  const house = houses[random.below(houses.length)].cells;
  const length = 2 + random.below(size - 1);
  const anywhere = random.shuffled(range(board.cellCount));
  return [
    house,
    random.shuffled(house).slice(0, length),
    anywhere.slice(0, length),
    anywhere.slice(0, 2 + random.below(2)),
  ][random.below(4)];
}

/** Rules that say more on a line which is longer than a house: it has repeats, room for a pill, or several stretches. */
const MAY_BE_LONG = /arrow|slow|zipper|entropic|modular|difference|sum-line|index|circles/;

function anyLine(type, rules, random) {
  const { size, board } = rules;
  const cells =
    MAY_BE_LONG.test(type) && random.below(2)
      ? random.shuffled(range(board.cellCount)).slice(0, size + 1 + random.below(3))
      : anyCells(rules, random);
  return CONSTRAINT_TYPES.get(type).mayLoop && !random.below(3) ? [...cells, cells[0]] : cells;
}

function anyFields(type, length, size, random) {
  const digits = (count) => range(count).map(() => 1 + random.below(size));
  const fields = {
    sum() {
      if (type === "sum-line") return 1 + random.below(size + 3);
      return type === "cage" && random.below(2) ? undefined : random.below(length * size + 2);
    },
    gap: () => [undefined, 1, 2, 3][random.below(4)],
    pill: () => (length > size ? 2 : [undefined, 1][random.below(2)]),
    modulus: () => (random.below(4) ? 2 + random.below(size - 1) : undefined),
    digit: () => 1 + random.below(size),
    at: () => (random.below(3) ? 1 + random.below(length) : undefined),
    seen: () => 1 + random.below(length),
    digits: () => digits(1 + random.below(type === "quad" ? length : size)),
    tuples: () => range(random.below(4 * size)).map(() => digits(length)),
  };
  return Object.fromEntries(
    Object.keys(CONSTRAINT_TYPES.get(type).fields ?? {}).map((key) => [key, fields[key]()]),
  );
}

/** With a `grid`, the first of many tries that it obeys. */
function anyConstraint(type, rules, random, grid) {
  const { size, board } = rules;
  const own = CONSTRAINT_TYPES.get(type);
  const boxOf = (cell) =>
    rules.houses.find(({ name, cells }) => name.startsWith("box") && cells.includes(cell));
  // The first length is kept for a while, or the short lines, which most grids obey, would crowd out the rest.
  let length = 0;
  for (let tries = 0; ; tries++) {
    const cells = anyLine(type, rules, random);
    if (cells.length < (own.leastCells ?? 2) || (tries < 200 && cells.length < length)) continue;
    if (MAY_BE_LONG.test(type)) length ||= cells.length;
    const fields = anyFields(type, cells.length, size, random);
    const clue = { size, board, cells, boxOf, ...fields };
    if (own.fault?.(clue)) continue;
    if (
      !grid ||
      tries > 300 ||
      own.holds(
        cells.map((cell) => grid[cell]),
        clue,
      )
    ) {
      return { type, cells: cells.map((cell) => board.cellName(cell)), ...fields };
    }
  }
}

const gridsByRules = new Map();

/** The first few full grids of an empty board. */
function gridsOf(rules) {
  const key = `${rules.size} ${rules.fields.variant}`;
  const blank = new Sudoku(rules, new Uint8Array(rules.size ** 2));
  if (!gridsByRules.has(key)) gridsByRules.set(key, oracleSolutions(blank, 12));
  return gridsByRules.get(key);
}

/** Most have a solution. A size over 4 has enough givens for the oracle. */
export function constrainedSudoku({
  types = [...CONSTRAINT_TYPES.keys()],
  sizes = [4, 4, 6],
} = {}) {
  const boards = BOARDS.filter(
    ({ variant }) => variant !== "latin" || !types.includes("region-sum"),
  );
  const typesAt = (size) => types.filter((type) => type !== "entropic" || size % 3 === 0);
  const fitting = sizes.filter((size) => typesAt(size).length > 0);
  return fc
    .tuple(fc.constantFrom(...fitting), fc.constantFrom(...boards), fc.noBias(fc.nat()))
    .map(([size, board, seed]) => {
      const random = new Random(seed);
      const plain = sudokuRules({ size, ...board });
      const blank = new Uint8Array(size * size);
      const names = random.shuffled(range(size));
      const grids = gridsOf(plain);
      const grid = grids[random.below(grids.length)].map((digit) => 1 + names[digit - 1]);
      const constraints = range(1 + random.below(3)).map(() =>
        anyConstraint(
          typesAt(size)[random.below(typesAt(size).length)],
          plain,
          random,
          random.below(6) ? grid : undefined,
        ),
      );
      const shown = random.shuffled(range(size * size)).slice(0, size === 4 ? random.below(4) : 9);
      const givens = blank.map((_, cell) => (shown.includes(cell) ? grid[cell] : 0));
      return new Sudoku(sudokuRules({ size, ...board, constraints }), givens);
    });
}

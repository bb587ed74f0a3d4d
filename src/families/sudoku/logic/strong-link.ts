// A house with just two places for a digit has it in exactly one of them. Skyscrapers, kites and
// simple colouring join such links.
import { bitCount, pick } from "../../../logic/bits.js";
import type { Inference } from "../../../logic/rule.js";
import { listOf, sentence, type Words } from "../../../logic/words.js";
import { type Group, sortOf } from "../../grid.js";
import type { SudokuGrid } from "./grid.js";

interface StrongLink {
  readonly house: Group;
  readonly cells: readonly number[];
}

export function strongLinks(
  grid: SudokuGrid,
  digit: number,
  houses: readonly Group[] = grid.layout.rules.houses,
): StrongLink[] {
  const links: StrongLink[] = [];
  for (const house of houses) {
    const places = grid.placesOf(digit, house.cells);
    if (bitCount(places) === 2) links.push({ house, cells: pick(house.cells, places) });
  }
  return links;
}

function bothWays(links: readonly StrongLink[]): StrongLink[] {
  return [...links, ...links.map(({ house, cells }) => ({ house, cells: [cells[1], cells[0]] }))];
}

/** The links' first cells see each other, so one of their second cells holds the digit. */
function joined(
  grid: SudokuGrid,
  name: string,
  digit: number,
  first: StrongLink,
  second: StrongLink,
): Inference | undefined {
  const [[base, tip], [otherBase, otherTip]] = [first.cells, second.cells];
  const cells = [tip, base, otherBase, otherTip];
  const eliminations = grid.seeing([tip, otherTip], digit);
  if (eliminations.length === 0 || new Set(cells).size < cells.length) return undefined;
  const symbol = grid.symbol(digit);
  const why = `${first.house.name} or ${second.house.name} has its ${symbol} in ${grid.nameCells([tip, otherTip])}`;
  const tell = (words: Words): string =>
    [
      sentence(
        `${words.group(first.house)} has its ${symbol} in ${words.cells(first.cells, "or")}, and ${words.group(second.house)} in ${words.cells(second.cells, "or")} (${name})`,
      ),
      `${words.cells([base, otherBase])} cannot both be ${symbol}, so ${words.cells([tip, otherTip], "or")} must be.`,
      `Either way, ${words.outcome}.`,
    ].join(" ");
  return { cells, why, eliminations, tell };
}

/** Pairs of links whose first cells share one of the `joints`. */
function* joinedLinks(
  grid: SudokuGrid,
  name: string,
  [some, others]: readonly (readonly Group[])[],
  joints: readonly Group[],
): Generator<Inference> {
  const { groups, groupsAt, size } = grid.layout;
  const isJoint = groups.map((group) => joints.includes(group));
  const areJoined = (cell: number, other: number): boolean =>
    cell !== other &&
    groupsAt[cell].some((index) => isJoint[index] && groupsAt[other].includes(index));
  for (let digit = 1; digit <= size; digit++) {
    const firsts = bothWays(strongLinks(grid, digit, some));
    const seconds = some === others ? firsts : bothWays(strongLinks(grid, digit, others));
    for (const first of firsts) {
      for (const second of seconds) {
        if (some === others && first.cells[0] > second.cells[0]) continue;
        const inference =
          areJoined(first.cells[0], second.cells[0]) && joined(grid, name, digit, first, second);
        if (inference) yield inference;
      }
    }
  }
}

/** Two parallel lines, joined by a crossing one. */
export function* skyscrapers(grid: SudokuGrid): Generator<Inference> {
  for (const [rows, columns] of grid.layout.lattices) {
    yield* joinedLinks(grid, "a skyscraper", [rows, rows], columns);
    yield* joinedLinks(grid, "a skyscraper", [columns, columns], rows);
  }
}

/** A row and a column, joined by a box. */
export function* kites(grid: SudokuGrid): Generator<Inference> {
  for (const lines of grid.layout.lattices) {
    yield* joinedLinks(grid, "a two-string kite", lines, grid.layout.groups);
  }
}

/** From each cell, a shortest path of links to each later one. The shortest come first. */
function pathsOf(links: readonly StrongLink[]): number[][] {
  const next = new Map<number, number[]>();
  for (const { cells } of bothWays(links))
    next.set(cells[0], [...(next.get(cells[0]) ?? []), cells[1]]);
  const paths: number[][] = [];
  for (const start of next.keys()) {
    const reached = [[start]];
    const seen = [start];
    for (const path of reached) {
      for (const cell of next.get(path[path.length - 1])!) {
        if (seen.includes(cell)) continue;
        seen.push(cell);
        reached.push([...path, cell]);
        if (path.length > 1 && cell > start) paths.push(reached[reached.length - 1]);
      }
    }
  }
  return paths.sort((a, b) => a.length - b.length);
}

/**
 * Along a path of links, every other cell holds the digit. So one end does if their colours differ.
 * If they have one colour and see each other, no cell of that colour does.
 */
export function* simpleColouring(grid: SudokuGrid): Generator<Inference> {
  for (let digit = 1; digit <= grid.layout.size; digit++) {
    for (const cells of pathsOf(strongLinks(grid, digit))) {
      const ends = [cells[0], cells.at(-1)!];
      const endsDiffer = cells.length % 2 === 0;
      if (!endsDiffer && !grid.layout.peers[ends[0]].includes(ends[1])) continue;
      const colours = [0, 1].map((colour) => cells.filter((_, i) => i % 2 === colour));
      const eliminations = endsDiffer
        ? grid.seeing(ends, digit)
        : grid.candidates(colours[0], 1 << digit);
      if (eliminations.length === 0) continue;
      const symbol = grid.symbol(digit);
      const why = `${symbol} is in ${grid.nameCells(colours[0])} or else in ${grid.nameCells(colours[1])}`;
      const tell = (words: Words): string =>
        [
          `Follow ${words.cells(cells)}: each and the next are the only places for ${words.some(1 << digit)} in some ${listOf([...new Set(grid.layout.rules.houses.map(sortOf))], "or")} (simple colouring).`,
          `So every other one is ${symbol}.`,
          endsDiffer
            ? `That includes ${words.cells(ends, "or")}, so ${words.outcome}.`
            : `${words.cells(ends)} cannot both be, so ${words.outcome}.`,
        ].join(" ");
      yield { cells, why, eliminations, tell };
    }
  }
}

// A house with just two places for a digit has it in one of them, and a cell with two candidates
// holds one of those. Skyscrapers, kites, simple colouring, wings and xy-chains join such links.
import { groupBy } from "../../../core/collections.js";
import type { Candidate, Grid, Reading } from "../../../logic/grid.js";
import type { Finder, Inference } from "../../../logic/rule.js";
import { bitCount, bitsOf, isSingle, lowestBit, pick } from "../../../logic/sets.js";
import {
  chainSentences,
  clausesOf,
  listOf,
  sentence,
  type Telling,
  type Words,
} from "../../../logic/words.js";
import { type Group, sortOf } from "../../grid.js";
import type { SudokuGrid } from "./grid.js";

interface StrongLink {
  readonly house: Group;
  readonly cells: readonly number[];
}

function strongLinks(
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

function readsOf(links: readonly StrongLink[], digit: number): Reading[] {
  return links.map(({ house }) => ({ cells: house.cells, digits: 1 << digit }));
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
  const tell = (words: Words): Telling => ({
    reads: readsOf([first, second], digit),
    text: [
      sentence(
        `${words.group(first.house)} has its ${symbol} in ${words.cells(first.cells, "or")}, and ${words.group(second.house)} in ${words.cells(second.cells, "or")} (${name})`,
      ),
      `${words.cells([base, otherBase])} cannot both be ${symbol}, so ${words.cells([tip, otherTip], "or")} must be.`,
      `Either way, ${words.outcome}.`,
    ].join(" "),
  });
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
  const next = groupBy(bothWays(links), ({ cells }) => cells[0]);
  const paths: number[][] = [];
  for (const start of next.keys()) {
    const reached = [[start]];
    const seen = [start];
    for (const path of reached) {
      for (const link of next.get(path[path.length - 1])!) {
        const cell = link.cells[1];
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
    const links = strongLinks(grid, digit);
    for (const cells of pathsOf(links)) {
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
      const linkTo = (cell: number, i: number): StrongLink =>
        links.find((link) => link.cells.includes(cell) && link.cells.includes(cells[i]))!;
      const tell = (words: Words): Telling => ({
        reads: readsOf(cells.slice(1).map(linkTo), digit),
        text: [
          `Follow ${words.cells(cells)}: each and the next are the only places for ${words.some(1 << digit)} in some ${listOf([...new Set(grid.layout.rules.houses.map(sortOf))], "or")} (simple colouring).`,
          `So every other one is ${symbol}.`,
          endsDiffer
            ? `That includes ${words.cells(ends, "or")}, so ${words.outcome}.`
            : `${words.cells(ends)} cannot both be, so ${words.outcome}.`,
        ].join(" "),
      });
      yield { cells, why, eliminations, tell };
    }
  }
}

function withCount(grid: Grid, cells: Iterable<number>, count: number): number[] {
  return [...cells].filter((cell) => bitCount(grid.marks[cell]) === count);
}

function tellWing(words: Words, pivot: number, wings: readonly number[], shared: number): string {
  const { marks } = words.grid;
  const [first, second] = wings.map((wing) => marks[wing] & ~shared);
  const isXyz = (marks[pivot] & shared) !== 0;
  const digit = words.digits(shared);
  const cells = [pivot, ...wings].map((cell) => words.are([cell], marks[cell]));
  return [
    `${clausesOf(cells)} (an ${isXyz ? "XYZ" : "XY"}-wing).`,
    `If ${words.are([pivot], first)} then ${words.are([wings[0]], shared)},`,
    `and if it is ${words.digits(second)} then ${words.are([wings[1]], shared)}.`,
    `So one of ${isXyz ? "the three" : "those two"} is ${digit}, and ${words.outcome}.`,
  ].join(" ");
}

/** A pivot sees two wings that share a digit. With 3 candidates, it has that digit too. */
export function wings(pivotSize: 2 | 3): Finder {
  return function* (grid) {
    const { marks, layout } = grid;
    for (const pivot of withCount(grid, marks.keys(), pivotSize)) {
      const near = withCount(grid, layout.peers[pivot], 2);
      for (const [i, first] of near.entries()) {
        for (const second of near.slice(i + 1)) {
          const shared = marks[first] & marks[second];
          const all = marks[first] | marks[second];
          if (!isSingle(shared) || bitCount(marks[first] ^ marks[second]) !== 2) continue;
          if (marks[pivot] !== (pivotSize === 3 ? all : all ^ shared)) continue;
          const ends = [first, second];
          const eliminations = grid.seeing(
            pivotSize === 3 ? [pivot, ...ends] : ends,
            lowestBit(shared),
          );
          if (eliminations.length === 0) continue;
          const cells = [pivot, ...ends];
          const why = cells
            .map((cell) => `${layout.cellNames[cell]} {${grid.nameDigits(marks[cell])}}`)
            .join(", ");
          yield { cells, why, eliminations, tell: (words) => tellWing(words, pivot, ends, shared) };
        }
      }
    }
  };
}

/** Two cells have the same two digits. If both held one of them, some house would lose it. */
export function* wWings(grid: SudokuGrid): Generator<Inference> {
  const { marks, layout } = grid;
  const pairs = withCount(grid, marks.keys(), 2);
  for (const first of pairs) {
    for (const second of pairs) {
      const pair = marks[first];
      if (second <= first || marks[second] !== pair || bitCount(pair) !== 2) continue;
      const ends = [first, second];
      for (const digit of bitsOf(pair)) {
        const other = pair ^ (1 << digit);
        const eliminations = grid.seeing(ends, lowestBit(other));
        if (eliminations.length === 0) continue;
        const isSeen = (cell: number): boolean =>
          !ends.includes(cell) && ends.some((end) => layout.peers[end].includes(cell));
        const link = strongLinks(grid, digit).find(({ cells }) => cells.every(isSeen));
        if (link === undefined) continue;
        const symbol = grid.symbol(digit);
        const why = `${grid.nameCells(ends)} hold only ${grid.nameDigits(pair)}, and see both places for ${symbol} in ${link.house.name}`;
        const tell = (words: Words): Telling => ({
          reads: [{ cells: ends, digits: ~0 }, ...readsOf([link], digit)],
          text: [
            `${words.are(ends, pair)} (a W-wing).`,
            sentence(
              `${words.group(link.house)} has its ${symbol} in ${words.cells(link.cells, "or")}, and either would take the ${symbol} from one of that pair`,
            ),
            `So one of them is ${words.digits(other)}, and ${words.outcome}.`,
          ].join(" "),
        });
        yield { cells: [...ends, ...link.cells], why, eliminations, tell };
      }
    }
  }
}

/** A cell, with the digit that it holds if the chain's first cell lacks the first digit. */
type Chain = readonly Candidate[];

function otherDigit(grid: Grid, { cell, digit }: Candidate): Candidate {
  return { cell, digit: lowestBit(grid.marks[cell] & ~(1 << digit)) };
}

/** A shortest chain to each candidate that is forced at exactly this length. */
function chainsFrom(grid: Grid, start: Candidate, length: number): Chain[] {
  let chains: Chain[] = [[otherDigit(grid, start)]];
  const reached = new Int32Array(grid.marks.length);
  while (chains.length > 0 && chains[0].length < length) {
    const longer: Chain[] = [];
    for (const chain of chains) {
      const { cell: last, digit } = chain[chain.length - 1];
      for (const cell of grid.layout.peers[last]) {
        const isNext = grid.marks[cell] & ~reached[cell] & (1 << digit);
        if (!isNext || bitCount(grid.marks[cell]) !== 2) continue;
        if (chain.some((link) => link.cell === cell)) continue;
        reached[cell] |= 1 << digit;
        longer.push([...chain, otherDigit(grid, { cell, digit })]);
      }
    }
    chains = longer;
  }
  return chains;
}

function xyInference(grid: Grid, start: Candidate, chain: Chain): Inference | undefined {
  const { cellNames } = grid.layout;
  const end = chain[chain.length - 1];
  if (end.digit !== start.digit) return undefined;
  const cells = chain.map((link) => link.cell);
  const eliminations = grid.seeing([start.cell, end.cell], start.digit);
  if (eliminations.length === 0) return undefined;
  const terms = chain.map(({ cell, digit }, i) => {
    const left = (chain[i - 1] ?? start).digit;
    return `{n${grid.symbol(left)} n${grid.symbol(digit)}}${cellNames[cell]}`;
  });
  const tell = (words: Words): string =>
    chainSentences(words, [
      ...chain
        .slice(0, -1)
        .map(({ cell, digit }) => `${cellNames[cell]} would be ${grid.symbol(digit)}`),
      `${cellNames[end.cell]} would have no digit left`,
    ]);
  return { cells, why: terms.join(" - "), eliminations, tell };
}

/**
 * Cells with two candidates each, in which each cell's second digit is the next cell's first. If
 * the chain starts and ends on one digit, one of its ends holds it.
 */
export function xyChains(length: number): Finder {
  return function* (grid) {
    for (let cell = 0; cell < grid.marks.length; cell++) {
      for (const start of bitCount(grid.marks[cell]) === 2 ? grid.candidates([cell], ~0) : []) {
        if (bitCount(grid.marks[cell]) !== 2) break;
        for (const chain of chainsFrom(grid, start, length)) {
          const inference = xyInference(grid, start, chain);
          if (inference) yield inference;
        }
      }
    }
  };
}

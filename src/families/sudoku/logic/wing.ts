// Three cells, or two and a house, that cannot all do without one digit.
import { bitCount, bitsOf, isSingle, lowestBit } from "../../../logic/bits.js";
import type { Grid } from "../../../logic/grid.js";
import type { Finder, Inference } from "../../../logic/rule.js";
import { clausesOf, sentence, type Words } from "../../../logic/words.js";
import type { SudokuGrid } from "./grid.js";
import { strongLinks } from "./strong-link.js";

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
export function wings(pivotSize: 2 | 3): Finder<Grid> {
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
        const tell = (words: Words): string =>
          [
            `${words.are(ends, pair)} (a W-wing).`,
            sentence(
              `${words.group(link.house)} has its ${symbol} in ${words.cells(link.cells, "or")}, and either would take the ${symbol} from one of that pair`,
            ),
            `So one of them is ${words.digits(other)}, and ${words.outcome}.`,
          ].join(" ");
        yield { cells: [...ends, ...link.cells], why, eliminations, tell };
      }
    }
  }
}

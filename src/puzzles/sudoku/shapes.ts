// Checks the regions, houses and cages that a puzzle brings against its board.
import { PuzzleError } from "../../core/errors.js";
import type { Group } from "../grid.js";
import type { Board } from "./board.js";

/** A cage of 12 cells in a 25×25 grid has about 77,000 sets of digits. */
const MAX_DIGIT_SETS = 500_000;

export interface Cage extends Group {
  readonly sum: number;
}

function namedGroup(board: Board, name: string, cellNames: readonly string[]): Group {
  const cells = new Set<number>();
  for (const cellName of cellNames) {
    const cell = board.cellNamed(cellName);
    if (cell === undefined) {
      const last = board.cellName(board.cellCount - 1);
      throw new PuzzleError(`${name}: "${cellName}" is not a cell from r1c1 to ${last}`);
    }
    if (cells.has(cell)) throw new PuzzleError(`${name} lists ${cellName} twice`);
    cells.add(cell);
  }
  return { name, cells: [...cells] };
}

function asHouse(group: Group, size: number): Group {
  if (group.cells.length === size) return group;
  throw new PuzzleError(`${group.name} has ${group.cells.length} cells, but must have ${size}`);
}

/** `regions` has one symbol for each cell. */
export function regionHouses(board: Board, size: number, regions: string): Group[] {
  const symbols = Array.from(regions);
  if (symbols.length !== board.cellCount) {
    throw new PuzzleError(
      `the regions mark ${symbols.length} cells, but the grid has ${board.cellCount}`,
    );
  }
  return [...new Set(symbols)].map((symbol) => {
    const cells = symbols.flatMap((other, cell) => (other === symbol ? [cell] : []));
    return asHouse({ name: `region ${symbol}`, cells }, size);
  });
}

export function furtherHouses(
  board: Board,
  size: number,
  houses: readonly (readonly string[])[],
): Group[] {
  return houses.map((cells, i) => asHouse(namedGroup(board, `house ${i + 1}`, cells), size));
}

const setCounts = new Map<number, number>();

/** How many sets of `count` digits up to `top` add up to `sum`. */
function countDigitSets(count: number, sum: number, top: number): number {
  if (count === 0 || count > top || sum <= 0) return Number(count === 0 && sum === 0);
  const key = (sum * 32 + count) * 32 + top;
  const sets =
    setCounts.get(key) ??
    countDigitSets(count, sum, top - 1) + countDigitSets(count - 1, sum - top, top - 1);
  setCounts.set(key, sets);
  return sets;
}

export function checkedCages(
  board: Board,
  size: number,
  cages: readonly { readonly sum: number; readonly cells: readonly string[] }[],
): Cage[] {
  let sets = 0;
  return cages.map(({ sum, cells }, i) => {
    const cage = namedGroup(board, `cage ${i + 1}`, cells);
    const count = cells.length;
    if (count < 1 || count > size) {
      throw new PuzzleError(`${cage.name} has ${count} cells, but must have 1 to ${size}`);
    }
    const least = (count * (count + 1)) / 2;
    const most = least + count * (size - count);
    if (!Number.isInteger(sum) || sum < least || sum > most) {
      throw new PuzzleError(
        `${cage.name} has the sum ${sum}, but its cells can only add up to ${least} to ${most}`,
      );
    }
    if ((sets += countDigitSets(count, sum, size)) > MAX_DIGIT_SETS) {
      throw new PuzzleError(
        `the cages allow over ${MAX_DIGIT_SETS.toLocaleString("en")} sets of digits, the limit`,
      );
    }
    return { ...cage, sum };
  });
}

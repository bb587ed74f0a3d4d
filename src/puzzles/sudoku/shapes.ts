// Checks the regions, houses and cells that a puzzle brings against its board.
import { PuzzleError } from "../../core/errors.js";
import type { Group } from "../grid.js";
import type { Board } from "./board.js";

/** A line that loops may come back to a cell, but not at once. */
export function namedCells(
  board: Board,
  name: string,
  cellNames: readonly string[],
  mayLoop: boolean = false,
): number[] {
  const seen = new Set<number>();
  return cellNames.map((cellName) => {
    const cell = board.cellNamed(cellName);
    if (cell === undefined) {
      const hasGaps = board.cellCount < board.width * board.height;
      const where = hasGaps
        ? "of the board"
        : `from r1c1 to ${board.cellName(board.cellCount - 1)}`;
      throw new PuzzleError(`${name}: "${cellName}" is not a cell ${where}`);
    }
    if (seen.has(cell)) throw new PuzzleError(`${name} lists ${cellName} twice`);
    if (mayLoop) seen.clear();
    seen.add(cell);
    return cell;
  });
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
  return houses.map((cells, i) => {
    const name = `house ${i + 1}`;
    return asHouse({ name, cells: namedCells(board, name, cells) }, size);
  });
}

// Every way to put each piece on the board.
import { finderOf, NO_CELL } from "./geometry.js";
import type { Figure, Model } from "./model.js";

export interface Placement {
  readonly piece: number;
  /** In rising order. */
  readonly cells: readonly number[];
}

/** How many places a pose has along each axis of the board's box. */
function roomFor(pose: Figure, board: Figure): number[] {
  return board.box.map((length, axis) => Math.max(0, length - pose.box[axis] + 1));
}

/** The cells of all placements, added up, if the board has no blanks. It makes none of them. */
export function placedCells({ board, pieces }: Model): number {
  return pieces
    .flatMap(({ poses }) => poses)
    .map((pose) => roomFor(pose, board).reduce((a, b) => a * b, pose.cells.length))
    .reduce((a, b) => a + b, 0);
}

/** Stored searches name these by number, so their order must not change. */
export function placementsOf({ board, pieces }: Model): Placement[] {
  const find = finderOf(board);
  const placements: Placement[] = [];
  pieces.forEach((own, piece) => {
    for (const pose of own.poses) {
      const [layers, rows, columns] = roomFor(pose, board);
      for (let z = 0; z < layers; z++) {
        for (let y = 0; y < rows; y++) {
          for (let x = 0; x < columns; x++) {
            const cells = pose.cells.map((point) => find(z + point[0], y + point[1], x + point[2]));
            if (!cells.includes(NO_CELL)) placements.push({ piece, cells });
          }
        }
      }
    }
  });
  return placements;
}

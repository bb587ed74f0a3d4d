// Why there is no packing, where that takes no search to see.
import type { Figure, Model, Piece } from "./model.js";
import type { Placement } from "./placements.js";

/** Whether the copies can add up to `total`, if each gives one of its piece's amounts. */
function canMake(
  { board, pieces }: Model,
  total: number,
  amountsOf: (piece: Piece) => number[],
): boolean {
  // Bit `n` is set if they can make `n`.
  let sums = 1n;
  for (const piece of pieces) {
    const amounts = amountsOf(piece).map(BigInt);
    const most = Math.min(piece.most, board.cells.length / piece.shape.cells.length);
    let exactly = sums;
    sums = 0n;
    for (let copies = 0; copies <= most; copies++) {
      if (copies >= piece.least) sums |= exactly;
      exactly = BigInt.asUintN(
        total + 1,
        amounts.reduce((all, amount) => all | (exactly << amount), 0n),
      );
    }
  }
  return sums >> BigInt(total) === 1n;
}

/** How many cells have each colour of a chessboard. */
function shadesOf({ cells }: Figure): number[] {
  const dark = cells.filter(([z, y, x]) => (z + y + x) % 2 === 0).length;
  return [dark, cells.length - dark];
}

export function areaClash(model: Model): string | undefined {
  const { board, pieces } = model;
  const { length } = board.cells;
  if (!canMake(model, length, ({ shape }) => [shape.cells.length])) {
    const [least, most] = (["least", "most"] as const).map((bound) =>
      pieces.reduce((area, piece) => area + piece[bound] * piece.shape.cells.length, 0),
    );
    const start = `the board's area is ${length}, but`;
    if (least === most) return `${start} the pieces cover ${least}`;
    if (least > length) return `${start} the pieces cover at least ${least}`;
    if (most < length) return `${start} the pieces cover at most ${most}`;
    return `${start} no choice of the pieces covers just that`;
  }
  const [dark, light] = shadesOf(board);
  if (canMake(model, dark, ({ shape }) => shadesOf(shape))) return undefined;
  return `coloured like a chessboard, the board has ${dark} dark and ${light} light cells, which the pieces cannot match`;
}

export function fitClash(
  { board, pieces }: Model,
  placements: readonly Placement[],
): string | undefined {
  const placed = new Set(placements.map(({ piece }) => piece));
  const misfit = pieces.find(({ least }, piece) => least > 0 && !placed.has(piece));
  if (misfit) return `the piece ${misfit.name} fits nowhere on the board`;
  const covered = new Set(placements.flatMap(({ cells }) => cells));
  const bare = board.cells.find((_, cell) => !covered.has(cell));
  const layer = bare && board.box[0] > 1 ? ` of layer ${bare[0] + 1}` : "";
  return bare && `no piece can cover r${bare[1] + 1}c${bare[2] + 1}${layer}`;
}

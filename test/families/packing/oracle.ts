// Packs by brute force, and tells solutions apart by trying every motion of space on each.

type Cell = number[];
export type Layers = string[][];
export interface OraclePiece {
  shape: Layers;
  count: [number, number];
  flip: boolean;
}

const ORDERS = ["012", "120", "201", "021", "102", "210"];
const MOTIONS = ORDERS.flatMap((order, place) =>
  [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => {
    const signs = [0, 1, 2].map((axis) => ((bits >> axis) & 1 ? -1 : 1));
    return {
      isRotation: signs[0] * signs[1] * signs[2] === (place < 3 ? 1 : -1),
      keepsUp: order[0] === "0" && signs[0] === 1,
      apply: (cell: Cell) => signs.map((sign, axis) => sign * cell[order[axis]]),
    };
  }),
);

const cellsOf = (layers: Layers): Cell[] =>
  layers.flatMap((rows, z) =>
    rows.flatMap((row, y) => Array.from(row).flatMap((c, x) => (c === "#" ? [[z, y, x]] : []))),
  );
const lowest = (cells: Cell[]) => [0, 1, 2].map((axis) => Math.min(...cells.map((c) => c[axis])));
const minus = (cell: Cell, by: Cell) => cell.map((at, axis) => at - by[axis]);
const nameOf = (cells: Cell[]) => cells.map(String).sort().join(" ");
const formOf = (cells: Cell[], low = lowest(cells)) => nameOf(cells.map((c) => minus(c, low)));

function formsOf(cells: Cell[], flip: boolean) {
  const motions = MOTIONS.filter(({ isRotation, keepsUp }) => isRotation && (flip || keepsUp));
  return [...new Set(motions.map(({ apply }) => formOf(cells.map(apply))))].sort();
}

type Packed = { piece: number; cells: Cell[] }[];

function packings(board: Cell[], pieces: OraclePiece[]) {
  const forms = pieces.map(({ shape, flip }) =>
    formsOf(cellsOf(shape), flip).map((form) =>
      form.split(" ").map((c) => c.split(",").map(Number)),
    ),
  );
  const found: Packed[] = [];
  const fill = (free: Cell[], packed: Packed) => {
    const uses = (piece: number) => packed.filter((copy) => copy.piece === piece).length;
    if (free.length === 0) {
      if (pieces.every(({ count }, piece) => uses(piece) >= count[0])) found.push(packed);
      return;
    }
    forms.forEach((own, piece) => {
      for (const form of uses(piece) < pieces[piece].count[1] ? own : []) {
        const cells = form.map((cell) => minus(cell, minus(form[0], free[0])));
        const rest = free.filter(
          ([z, y, x]) => !cells.some((c) => c[0] === z && c[1] === y && c[2] === x),
        );
        if (rest.length === free.length - cells.length) fill(rest, [...packed, { piece, cells }]);
      }
    });
  };
  fill(board, []);
  return found;
}

/** How many solutions there are, and how many of them differ by more than a symmetry. */
export function oracleCounts(layers: Layers, pieces: OraclePiece[]) {
  const board = cellsOf(layers);
  const sortsAfter = (apply) =>
    pieces.map(({ shape, count, flip }) => {
      const forms = formsOf(cellsOf(shape), flip).map((form) =>
        formOf(form.split(" ").map((cell) => apply(cell.split(",").map(Number)))),
      );
      return `${count.join()} ${count[1] > 0 ? forms.sort().join("|") : ""}`;
    });
  const sorts = sortsAfter((cell) => cell);
  const symmetries = MOTIONS.flatMap(({ apply }) => {
    if (formOf(board.map(apply)) !== formOf(board)) return [];
    const left = [...sorts];
    const images = sortsAfter(apply).map((sort) => {
      const image = left.indexOf(sort);
      left[image] = "taken";
      return image;
    });
    return images.includes(-1) ? [] : [{ apply, images, low: lowest(board.map(apply)) }];
  });
  const all = packings(board, pieces);
  const seen = new Set<string>();
  let distinct = 0;
  for (const packed of all) {
    const nameAfter = ({ apply, images, low }) =>
      packed
        .map(({ piece, cells }) => `${images[piece]}:${formOf(cells.map(apply), low)}`)
        .sort()
        .join();
    if (seen.has(nameAfter(symmetries[0]))) continue;
    distinct++;
    for (const symmetry of symmetries) seen.add(nameAfter(symmetry));
  }
  return { all: all.length, distinct };
}

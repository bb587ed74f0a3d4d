// The twelve pentominoes in a 3 × 20 box. Each packing is found in its four reflections.
import { count, exactCover, solve } from "coverdance";

type Cell = [row: number, column: number];

const [height, width] = [3, 20];
const PIECES = {
  F: ".## ##. .#.",
  I: "#####",
  L: "#### #...",
  N: "###. ..##",
  P: "### ##.",
  T: "### .#. .#.",
  U: "#.# ###",
  V: "#.. #.. ###",
  W: "#.. ##. .##",
  X: ".#. ### .#.",
  Y: "#### .#..",
  Z: "##. .#. .##",
};

const board = [...Array(height * width).keys()].map((i): Cell => [
  Math.floor(i / width),
  i % width,
]);
const nameOf = (cell: Cell): string => cell.join();
const onBoard = new Set(board.map(nameOf));

/** Every set of board cells that a piece can lie on, in any of its eight orientations. */
function placements(picture: string): string[][] {
  let shape = picture
    .split(" ")
    .flatMap((line, r) =>
      Array.from(line).flatMap((mark, c): Cell[] => (mark === "#" ? [[r, c]] : [])),
    );
  const found = new Map<string, string[]>();
  for (let turn = 0; turn < 8; turn++) {
    shape = shape.map(([r, c]) => (turn === 4 ? [c, r] : [c, -r]));
    for (const [row, column] of board) {
      const cells = shape
        .map(([r, c]) => nameOf([row + r - shape[0][0], column + c - shape[0][1]]))
        .sort();
      if (cells.every((cell) => onBoard.has(cell))) found.set(cells.join(" "), cells);
    }
  }
  return [...found.values()];
}

const box = exactCover({
  primary: [...Object.keys(PIECES), ...onBoard],
  options: Object.entries(PIECES).flatMap(([piece, picture]) =>
    placements(picture).map((cells) => ({ items: [piece, ...cells], data: { piece, cells } })),
  ),
});

const [packing] = solve(box).solutions ?? [];
const letters = board.map(
  (cell) => packing.find(({ cells }) => cells.includes(nameOf(cell)))?.piece,
);
for (let row = 0; row < height; row++)
  console.log(letters.slice(row * width, (row + 1) * width).join(""));
console.log(`${count(box).count} solutions`);

// A solution as the board with a letter in each cell.
import { range } from "../../core/range.js";
import type { Solution } from "../puzzle.js";
import { finderOf, neighboursOf } from "./geometry.js";
import { copiesIn, LETTERS, type Model, pieceOf } from "./model.js";

/** Where the letters run out, they go on in a long run of others. */
const FURTHER_LETTERS = 0x4e00;

function otherCase(letter: string): string {
  return letter < "a" ? letter.toLowerCase() : letter.toUpperCase();
}

/** Gives a piece's letters by number: its own, that in the other case if it is free, and then spare ones. */
function alphabetOf({ pieces }: Model): (piece: number, number: number) => string {
  const taken = pieces.map(({ letter }) => letter);
  const own = pieces.map(({ letter, most }) =>
    most > 1 && !taken.includes(otherCase(letter)) ? [letter, otherCase(letter)] : [letter],
  );
  const spare = Array.from(LETTERS).filter((letter) => !own.flat().includes(letter));
  const repeated = range(pieces.length).filter((piece) => pieces[piece].most > 1);
  return (piece, number) => {
    const at = (number - own[piece].length) * repeated.length + repeated.indexOf(piece);
    return own[piece][number] ?? spare[at] ?? String.fromCodePoint(FURTHER_LETTERS + at);
  };
}

/** Rows are parted by `/` and layers by `|`. Copies that touch get different letters, so no two solutions look alike. */
export function writerOf(model: Model): (solution: Solution) => string {
  const { board } = model;
  const [letterOf, neighbours, find] = [alphabetOf(model), neighboursOf(board), finderOf(board)];
  const [layers, rows, columns] = board.box.map(range);
  const picture = layers.map((z) => rows.map((y) => columns.map((x) => find(z, y, x))));
  return (solution) => {
    const letters: string[] = [];
    for (const [tag, cells] of copiesIn(solution)) {
      const isBeside = (letter: string): boolean =>
        cells.some((cell) => neighbours[cell].some((other) => letters[other] === letter));
      let number = 0;
      while (isBeside(letterOf(pieceOf(tag), number))) number++;
      const letter = letterOf(pieceOf(tag), number);
      for (const cell of cells) letters[cell] = letter;
    }
    const rowOf = (cells: number[]): string => cells.map((cell) => letters[cell] ?? ".").join("");
    return picture.map((layer) => layer.map(rowOf).join("/")).join("|");
  };
}

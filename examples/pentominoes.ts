// The twelve pentominoes in a 3 × 20 box.
import { count, type PackingPuzzle, solutions } from "coverdance";

const box: PackingPuzzle = { kind: "packing", board: "3x20", pieces: "pentominoes" };

for (const solution of solutions(box, { distinct: true }))
  console.log(`${solution.replaceAll("/", "\n")}\n`);
console.log(`${count(box).count} solutions`);

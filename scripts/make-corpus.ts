// Writes corpus/sudoku.txt and corpus/str8ts.txt from fixed seeds. Run: npx tsx scripts/make-corpus.ts
import { writeFileSync } from "node:fs";
import { Budget } from "../src/core/budget.js";
import { Random } from "../src/core/random.js";
import { range } from "../src/core/range.js";
import { Str8ts } from "../src/puzzles/str8ts/str8ts.js";
import { sudokuRules } from "../src/puzzles/sudoku/rules.js";
import { Sudoku } from "../src/puzzles/sudoku/sudoku.js";
import { findSolutions } from "../src/search/find.js";

type Make = (givens: Uint8Array) => Sudoku | Str8ts;

/** Adds random givens that keep a solution until it is unique, then drops the spare ones. */
function makePuzzle(make: Make, open: number[], random: Random): string | undefined {
  const givens = new Uint8Array(81);
  const count = (): number => findSolutions(make(givens), 2, new Budget()).length;
  if (count() === 0) return undefined;
  for (const cell of random.shuffled(open)) {
    if (count() === 1) break;
    random.shuffled(range(9)).some((digit) => (givens[cell] = digit + 1) && count() > 0);
  }
  for (const cell of random.shuffled(open).filter((given) => givens[given])) {
    const digit = givens[cell];
    givens[cell] = 0;
    if (count() > 1) givens[cell] = digit;
  }
  return make(givens).fields().puzzle;
}

function sudoku(random: Random): string | undefined {
  return makePuzzle((givens) => new Sudoku(sudokuRules({ size: 9 }), givens), range(81), random);
}

function str8ts(random: Random): string | undefined {
  const black = new Uint8Array(81);
  for (const cell of random.shuffled(range(40)).slice(0, 10)) black[cell] = black[80 - cell] = 1;
  return makePuzzle(
    (givens) => new Str8ts(9, givens, black),
    range(81).filter((cell) => !black[cell]),
    random,
  );
}

for (const [make, wanted] of [
  [sudoku, 3000],
  [str8ts, 300],
] as const) {
  const random = new Random(wanted);
  const lines: string[] = [];
  while (lines.length < wanted) {
    const line = make(random);
    if (line) lines.push(`${line}\n`);
  }
  writeFileSync(`corpus/${make.name}.txt`, lines.join(""));
}

// Times each route through the built library beside npm's dancing-links, warm and on one thread.
// Usage: npm run bench [-- FILE [SAMPLE]]
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { batch, check, exactCoverOfMatrix, type Result, solve } from "coverdance";
import * as cover from "coverdance/cover";
import { stream } from "coverdance/node";
import { Random } from "../src/core/random.js";
import { isClassic, shuffleSudoku } from "../src/families/sudoku/sudoku.js";
import { readPuzzle } from "../src/read/read.js";
import { countWithDancingLinks, solveWithDancingLinks } from "./dancing-links.js";
import { race } from "./race.js";

const [path, sample = "2000"] = process.argv.slice(2);
const file = path ? resolve(process.env.INIT_CWD ?? ".", path) : "corpus/named.txt";
const listed = readFileSync(file, "utf8")
  .split("\n")
  .map((line) => readPuzzle(line, {}))
  .flatMap((record) =>
    record.type === "puzzle" && isClassic(record.puzzle) ? [record.puzzle] : [],
  );
if (listed.length === 0) throw new Error(`${file} has no line with a classic Sudoku`);

const random = new Random(1);
const order = random.shuffled(listed);
const puzzles = Array.from({ length: Number(sample) }, (_, i) =>
  shuffleSudoku(order[i % order.length], random),
);
const lines = puzzles.map((puzzle) => puzzle.write(puzzle.givens));
const bytes = Buffer.from(lines.join("\n"));
const countOf = ({ count }: Result): number => Number(count);

async function streamed(): Promise<number[]> {
  const counts: number[] = [];
  for await (const result of stream("check", bytes, { threads: 1 })) counts.push(countOf(result));
  return counts;
}

await race(`${file}: ${lines.length} shuffled puzzles, searched to two solutions`, lines.length, {
  "dancing-links": () => puzzles.map(({ givens }) => countWithDancingLinks(givens, 2)),
  "check in a loop, engine dlx": () => lines.map((line) => countOf(check(line, { engine: "dlx" }))),
  "check in a loop": () => lines.map((line) => countOf(check(line))),
  "batch of a list": async () => (await batch("check", lines)).map(countOf),
  "stream of bytes": streamed,
});

/** The example in Knuth's paper. */
const MATRIX: (0 | 1)[][] = [
  [0, 0, 1, 0, 1, 1, 0],
  [1, 0, 0, 1, 0, 0, 1],
  [0, 1, 1, 0, 0, 1, 0],
  [1, 0, 0, 1, 0, 0, 0],
  [0, 1, 0, 0, 0, 0, 1],
  [0, 0, 0, 1, 1, 0, 1],
];
const matrices = Array.from({ length: 10_000 }, () => MATRIX);
const maskOf = (rows: readonly number[] = []): number =>
  rows.reduce((mask, row) => mask | (1 << row), 0);

await race("a 6×7 matrix, built and solved", matrices.length, {
  "dancing-links": () => matrices.map((matrix) => maskOf(solveWithDancingLinks(matrix))),
  coverdance: () =>
    matrices.map((matrix) => maskOf(solve(exactCoverOfMatrix(matrix)).solutions?.[0])),
  "coverdance/cover": () =>
    matrices.map((matrix) => maskOf(cover.solve(cover.exactCoverOfMatrix(matrix)).solutions?.[0])),
});

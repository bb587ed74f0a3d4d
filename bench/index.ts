// Times the built package beside npm's dancing-links, on one thread and the same shuffled Sudoku.
// Usage: npm run bench [-- FILE [SAMPLE]]
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { stream } from "coverdance/node";
import { Bench } from "tinybench";
import { Random } from "../src/core/random.js";
import { readPuzzle } from "../src/formats/read.js";
import { isClassic } from "../src/puzzles/sudoku/sudoku.js";
import { shuffleSudoku } from "../src/puzzles/sudoku/symmetry.js";
import { figure } from "../src/report/wording.js";
import { countWithDancingLinks } from "./dancing-links.js";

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
const bytes = Buffer.from(puzzles.map((puzzle) => `${puzzle.write(puzzle.givens)}\n`).join(""));

async function countWithCoverdance(engine: "auto" | "dlx"): Promise<number[]> {
  const counts: number[] = [];
  for await (const { count } of stream("count", bytes, { engine, limit: 2, threads: 1 }))
    counts.push(Number(count));
  return counts;
}

const solvers: Record<string, () => Promise<number[]>> = {
  "dancing-links": async () => puzzles.map(({ givens }) => countWithDancingLinks(givens, 2)),
  "coverdance dlx": () => countWithCoverdance("dlx"),
  "coverdance auto": () => countWithCoverdance("auto"),
};

const answers = new Set<string>();
const bench = new Bench({
  time: 1000,
  iterations: 3,
  warmupTime: 0,
  warmupIterations: 1,
  throws: true,
});
for (const [name, solve] of Object.entries(solvers))
  bench.add(name, async () => void answers.add((await solve()).join()));
const tasks = await bench.run();
if (answers.size !== 1) throw new Error("the solvers' counts differ");

const medians = tasks.map(({ result }) =>
  result.state === "completed" ? result.latency.p50 : NaN,
);
console.log(`${file}: ${puzzles.length} shuffled puzzles, searched to two solutions`);
tasks.forEach(({ name }, i) => {
  const each = `${figure((1000 * medians[i]) / puzzles.length)} µs a puzzle`;
  console.log(
    `  ${name.padEnd(16)}${each.padStart(20)}${`${figure(medians[0] / medians[i])}×`.padStart(9)}`,
  );
});

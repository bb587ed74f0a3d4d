import { Bench } from "tinybench";
import { figure } from "../src/write/wording.js";

/** Each answers all the problems, as a list of numbers. The first is the yardstick. */
export type Solvers = Record<string, () => number[] | Promise<number[]>>;

/** The solvers take turns, so that a machine's changes of speed fall on all alike. */
const ROUNDS = 7;

/** Prints each solver's median time for one problem. */
export async function race(title: string, problems: number, solvers: Solvers): Promise<void> {
  const answers = new Set<string>();
  const rounds: number[][] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const bench = new Bench({
      time: 100,
      iterations: 1,
      warmup: round === 0,
      warmupIterations: 1,
      throws: true,
    });
    for (const [name, solve] of Object.entries(solvers))
      bench.add(name, async () => void answers.add((await solve()).join()), { async: true });
    const tasks = await bench.run();
    rounds.push(
      tasks.map(({ result }) => (result.state === "completed" ? result.latency.p50 : NaN)),
    );
  }
  if (answers.size !== 1) throw new Error("the solvers' answers differ");

  const median = (i: number): number =>
    rounds.map((times) => times[i]).sort((a, b) => a - b)[ROUNDS >> 1];
  console.log(title);
  Object.keys(solvers).forEach((name, i) => {
    const each = `${figure((1000 * median(i)) / problems)} µs each`;
    console.log(
      `  ${name.padEnd(28)}${each.padStart(16)}${`${figure(median(0) / median(i))}×`.padStart(9)}`,
    );
  });
}

// Inputs that outlast a few slices, and ways to watch a run that is under way.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ByteSource } from "../../src/node/sources.js";
import { bundled, ROOT } from "./command.js";

const HARD = bundled("named").slice(0, 9);

/** Easter Monster without its first givens. Dancing Links and the lanes agree on these counts. */
export const SPARSE = { puzzle: HARD[0].slice(12).padStart(81, "."), count: 309_932 };
export const LONG = { puzzle: HARD[0].slice(16).padStart(81, "."), count: 3_233_018 };
/** One with very many parts for bands. */
export const VAST = {
  puzzle: "........2.......8......9..7..6...............1..................................3",
  count: 2_898_326_651_357_184n,
};
/** No engine can count the 16×16 grids. */
export const ENDLESS = ".".repeat(256);

/** Hard puzzles with every kind of line among them. Each has its own note. */
export function mixedLines(count: number) {
  const lines = Array.from({ length: count }, (_, i) => {
    const puzzle = HARD[i % HARD.length];
    if (i % 101 === 50) return `${puzzle.slice(1)} short ${i}`;
    if (i % 103 === 50) return `# comment ${i}`;
    if (i % 107 === 50) return `55${puzzle.slice(2)} clash ${i}`;
    return `${i % 13 === 0 ? puzzle.replace(/\d/, ".") : puzzle} note ${i}`;
  });
  return `${lines.join("\n")}\n`;
}

/** Options for `start`, which make each thread of the command run a script first. */
export function preloading(script: string, env = {}) {
  const NODE_OPTIONS = `--require ${JSON.stringify(join(ROOT, script))}`;
  return { env: { ...process.env, NODE_OPTIONS, ...env } };
}

/** Time passes by the work done, so even a short run is cut into slices and moves to its workers. */
export const steppedClock = () => preloading("test/node/stepped-clock.cjs");

export function stateOf(output: string) {
  const path = `${output}.resume`;
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).state : undefined;
}

/** The pass that is under way. Up to version 2 of the state, that was all of the progress. */
export function savedProgress(output: string) {
  const progress = stateOf(output)?.checkpoint?.position.open?.progress;
  return progress?.search?.pass ?? progress;
}

/** The saved count of the search that is under way. */
export function savedCount(output: string) {
  return Number(savedProgress(output)?.count ?? 0);
}

export async function until(condition: () => unknown) {
  for (const giveUpAt = Date.now() + 60_000; !(await condition()); await sleep(5)) {
    if (Date.now() > giveUpAt) throw new Error(`never came true: ${String(condition)}`);
  }
}

/** The last line of standard error, without its time. */
export function summaryOf(stderr: string) {
  return stderr
    .trim()
    .split("\n")
    .at(-1)
    .replace(/ in [\d.,]+ \w+/, "");
}

/** A whole text as one task, with time to finish it. */
export async function taskOf(command: string, text: string) {
  const source = new ByteSource(undefined, "the text", () => [Buffer.from(text)], {});
  const { value: shard } = await source.open().next();
  return {
    spec: { command, options: {}, output: { format: "text" } },
    shard,
    sliceMs: 10_000,
    mayBlock: true,
  };
}

// Runs `auto` beside every engine that fits, warm and on one thread, and prints its ratio to the best.
// Of a list, it takes the puzzle on which `auto` is slowest, and any others that take it over 0.3 s.
// Usage: npm run bench:plan -- FOLDER [PATTERN]
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { check, count, type Result, solve, UsageError } from "coverdance";
import { ENGINE_NAMES } from "../src/core/result.js";
import { isCutShort } from "../src/families/result.js";

const MOST_MS = 20_000;
/** `auto` is within bounds at this many times the best engine's time, and this much more. */
const [MOST_RATIO, SLACK_MS] = [3, 300];

type Engine = (typeof ENGINE_NAMES)[number] | "auto";
type Ask = (
  text: string,
  options: { kind?: "cover" | "str8ts"; engine: Engine; timeoutMs: number },
) => unknown;

const cheapest: Ask = (text, options) => solve(text, { ...options, cheapest: true });
/** A file is asked each question whose pattern its path fits. */
const QUESTIONS: readonly [name: string, files: RegExp, ask: Ask][] = [
  ["cheapest", /^costs\/.*\.dlx/, cheapest],
  ["solve", /^(?!.*forms\/).*\.dlx|25x25|pencil/, solve],
  ["count", /^exact-cover|^drafts.(variants|str8ts)|counting|districts|short-staffed/, count],
  ["check", /^(?!.*forms\/)/, check],
];

function puzzlesIn(file: string): string[] {
  const bytes = readFileSync(file);
  const text = String(file.endsWith(".gz") ? gunzipSync(bytes) : bytes);
  if (/\.(dlx|json)(\.gz)?$/.test(file)) return [text];
  return text.split("\n").map((line) => (line.startsWith("{") ? line : line.split(/[\t,:]/)[0]));
}

/** Infinity if the engine does not fit, or does not finish in time. */
function timeOf(ask: Ask, text: string, engine: Engine, timeoutMs: number): number {
  const began = performance.now();
  try {
    if (isCutShort(ask(text, { engine, timeoutMs }) as Result)) return Infinity;
  } catch (error) {
    if (error instanceof UsageError) return Infinity;
    throw error;
  }
  return performance.now() - began;
}

/** An engine gets no longer than the best before it took. */
function race(ask: Ask, text: string, autoMs: number): { engine?: Engine; ms: number } {
  let best: { engine?: Engine; ms: number } = { ms: Infinity };
  for (const timeoutMs of [autoMs / 8, 2 * autoMs]) {
    for (const engine of ENGINE_NAMES) {
      const ms = timeOf(ask, text, engine, Math.ceil(Math.min(timeoutMs, best.ms, MOST_MS)));
      if (ms < best.ms) best = { engine, ms };
    }
    if (best.engine || timeoutMs >= MOST_MS) break;
  }
  return best;
}

const [path, pattern = ""] = process.argv.slice(2);
const folder = resolve(process.env.INIT_CWD ?? ".", path);
const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((file) => /\.(dlx|gz|jsonl?|txt|[ct]sv)$/.test(file) && !file.endsWith("expected.tsv"))
  .sort();
const seconds = (ms: number): string => (ms < Infinity ? (ms / 1000).toFixed(3) : "-");

console.log(["problem", "question", "auto", "best", "engine", "ratio"].join("\t"));
for (const file of files) {
  const kind = file.includes(".dlx") ? "cover" : file.includes("str8ts") ? "str8ts" : undefined;
  for (const [question, fits, answer] of QUESTIONS) {
    const ask: Ask = (text, options) => answer(text, { ...options, kind });
    if (!fits.test(file) || !new RegExp(pattern).test(`${file} ${question}`)) continue;
    const puzzles = puzzlesIn(join(folder, file));
    const times = puzzles.map((text) => timeOf(ask, text, "auto", MOST_MS));
    const slowest = times.reduce((most, ms) => Math.max(most, ms));
    times.forEach((ms, i) => {
      if (ms < Math.min(slowest, SLACK_MS)) return;
      const best = race(ask, puzzles[i], ms);
      const name = puzzles.length > 1 ? `${file}:${i + 1}` : file;
      const ratio = best.engine ? (ms / best.ms).toFixed(1) : "-";
      const verdict = ms > MOST_RATIO * best.ms + SLACK_MS ? ["too slow"] : [];
      const row = [name, question, seconds(ms), seconds(best.ms), best.engine ?? "-", ratio];
      console.log([...row, ...verdict].join("\t"));
    });
  }
}

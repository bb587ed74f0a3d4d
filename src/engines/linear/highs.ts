// Finds and starts npm's `highs`. No file imports it, so no bundle holds it unless its author asks.
import type { Highs } from "highs";

let started: Highs | undefined;

/**
 * Lends coverdance what the loader of npm's `highs` resolves to. Node finds that package by itself, so this is
 * for a browser or a bundle.
 */
export function useHighs(highs: object | undefined): void {
  started = highs as Highs | undefined;
}

function filesOfHighs(): string[] | undefined {
  try {
    const { resolve } = process.getBuiltinModule("node:module").createRequire(import.meta.url);
    return [resolve("highs"), resolve("highs/runtime")];
  } catch {
    return undefined;
  }
}

export function hasHighs(): boolean {
  return (started ?? filesOfHighs()) !== undefined;
}

/** Its loader is an async function, and a search cannot wait. A context of its own runs that to its end at once. */
function start([script, runtime]: string[]): Highs {
  const { readFileSync } = process.getBuiltinModule("node:fs");
  const code = new WebAssembly.Module(readFileSync(runtime));
  const outcome: { highs?: Highs; error?: unknown } = {};
  const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: unknown) => void): void =>
    done(new WebAssembly.Instance(code, imports));
  process.getBuiltinModule("node:vm").runInNewContext(
    `${readFileSync(script, "utf8")};
    module.exports({ instantiateWasm }).then((h) => (outcome.highs = h), (e) => (outcome.error = e))`,
    { module: {}, exports: {}, outcome, instantiateWasm, console, performance, TextDecoder },
    { microtaskMode: "afterEvaluate" },
  );
  if (!outcome.highs) throw outcome.error;
  return outcome.highs;
}

export function startedHighs(): Highs {
  return (started ??= start(filesOfHighs()!));
}

import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** A path inside this package, wherever it is installed. */
export function packagePath(name: string): string {
  return join(dirname(createRequire(import.meta.url).resolve("coverdance/package.json")), name);
}

/** Whether a bundler has taken this code out of its package, and so away from its workers' files. */
export function isBundled(): boolean {
  try {
    return !fileURLToPath(import.meta.url).startsWith(packagePath("/"));
  } catch {
    return true;
  }
}

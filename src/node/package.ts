import { createRequire } from "node:module";
import { dirname, isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";

/** A path inside this package, wherever it is installed. */
export function packagePath(name: string): string {
  return join(dirname(createRequire(import.meta.url).resolve("coverdance/package.json")), name);
}

/** Whether a bundler has taken this code out of its package, and so away from its workers' files. */
export function isBundled(): boolean {
  try {
    // In the CommonJS builds this is a path already.
    const url = import.meta.url;
    return !(isAbsolute(url) ? url : fileURLToPath(url)).startsWith(packagePath("/"));
  } catch {
    return true;
  }
}

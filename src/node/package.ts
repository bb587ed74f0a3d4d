import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** A path inside this package, wherever it is installed and however it was bundled. */
export function packagePath(name: string): string {
  return join(dirname(createRequire(import.meta.url).resolve("coverdance/package.json")), name);
}

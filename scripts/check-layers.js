// A folder of src/ imports only from those above it in the table of docs/architecture.md.
import { posix } from "node:path";
import { filesUnder, readText } from "./project.js";

const PAGE = "docs/architecture.md";

/** The folders, lowest layer first.
 * @param {string} page
 * @returns {string[]} */
export function layersIn(page) {
  const [table = ""] = /^\| `src\/` .*?\n\n/ms.exec(page) ?? [];
  return [...table.matchAll(/^\| `(\w+)`/gm)].map(([, folder]) => folder);
}

/** What is wrong with one file's imports. The entry points, in no folder, may import anything.
 * @param {string[]} layers
 * @param {string} file
 * @param {string} source
 * @returns {string[]} */
export function layerFaults(layers, file, source) {
  const folder = /^src\/([^/]+)\//.exec(file)?.[1];
  if (folder === undefined) return [];
  if (!layers.includes(folder)) return [`${file}: ${PAGE} does not list the folder ${folder}`];
  const allowed = layers.slice(0, layers.indexOf(folder) + 1);
  return [...source.matchAll(/\b(?:from|import)\s*\(?\s*"(\.[^"]+)"/g)]
    .map(([, path]) => posix.join(posix.dirname(file), path))
    .filter((path) => path.startsWith("src/") && !allowed.includes(path.split("/")[1]))
    .map((path) => `${file}: ${path} is not above ${folder} in ${PAGE}`);
}

/** @returns {string[]} */
export function checkLayers() {
  const layers = layersIn(readText(PAGE));
  return filesUnder("src")
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) => layerFaults(layers, file, readText(file)));
}

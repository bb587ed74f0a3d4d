// A folder of src/ imports only from those above it in the table of docs/architecture.md, and no
// file imports itself by way of others, even for a type.
import { posix } from "node:path";
import { PARTS } from "./build-parts.js";
import { filesUnder, readText } from "./project.js";

const PAGE = "docs/architecture.md";

/** The folders, lowest layer first.
 * @param {string} page
 * @returns {string[]} */
export function layersIn(page) {
  const [table = ""] = /^\| `src\/` .*?\n\n/ms.exec(page) ?? [];
  return [...table.matchAll(/^\| `(\w+)`/gm)].map(([, folder]) => folder);
}

/** A family's part stands in the layer that it extends. The entry points are in none.
 * @param {string} file
 * @returns {string | undefined} */
function layerOf(file) {
  const [, part = ""] = /^src\/families\/\w+\/(\w+)[./]/.exec(file) ?? [];
  return PARTS[part] ?? /^src\/([^/]+)\//.exec(file)?.[1];
}

/** @param {string} file
 * @param {string} source
 * @returns {string[]} */
function importsOf(file, source) {
  return [...source.matchAll(/\b(?:from|import)\s*\(?\s*"(\.[^"]+)\.js"/g)]
    .map(([, path]) => `${posix.join(posix.dirname(file), path)}.ts`)
    .filter((path) => path.startsWith("src/"));
}

/** What is wrong with one file's imports.
 * @param {string[]} layers
 * @param {string} file
 * @param {string} source
 * @returns {string[]} */
export function layerFaults(layers, file, source) {
  const layer = layerOf(file);
  if (layer === undefined) return [];
  if (!layers.includes(layer)) return [`${file}: ${PAGE} does not list the folder ${layer}`];
  const allowed = layers.slice(0, layers.indexOf(layer) + 1);
  return importsOf(file, source)
    .filter((path) => !allowed.includes(layerOf(path) ?? ""))
    .map((path) => `${file}: ${path} is not above ${layer} in ${PAGE}`);
}

/** @param {Map<string, string>} sources
 * @returns {string[]} */
export function importCycles(sources) {
  /** @type {string[]} */
  const cycles = [];
  const seen = new Set();
  /** @type {(file: string, path: string[]) => void} */
  const visit = (file, path) => {
    if (path.includes(file))
      cycles.push([...path.slice(path.indexOf(file)), file].join(" imports "));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of importsOf(file, sources.get(file) ?? "")) visit(next, [...path, file]);
  };
  for (const file of sources.keys()) visit(file, []);
  return cycles;
}

/** @returns {string[]} */
export function checkLayers() {
  const layers = layersIn(readText(PAGE));
  const files = filesUnder("src").filter((file) => file.endsWith(".ts"));
  const sources = new Map(files.map((file) => [file, readText(file)]));
  const faults = [...sources].flatMap(([file, source]) => layerFaults(layers, file, source));
  return [...faults, ...importCycles(sources)];
}

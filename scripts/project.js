// What the project's scripts share. It uses Node alone, since it may run before any install.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Every file at or below a path, named from the project's root.
 * @param {string} path
 * @returns {string[]} */
export function filesUnder(path) {
  if (!existsSync(join(root, path))) return [];
  if (!statSync(join(root, path)).isDirectory()) return [path];
  const names = readdirSync(join(root, path)).sort();
  return names.flatMap((name) => filesUnder(`${path}/${name}`));
}

/** A hash that changes when any file at or below the paths does.
 * @param {string[]} paths
 * @returns {string} */
export function fingerprint(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesUnder)) hash.update(file).update(readText(file));
  return hash.digest("hex");
}

/** A file's text, or "" if it is missing.
 * @param {string} path
 * @returns {string} */
export function readText(path) {
  return existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : "";
}

/** Runs a Node script, and ends this process if it fails. Standard output is left to results.
 * @param {string} script
 * @param {string[]} args
 * @returns {void} */
export function runNode(script, args) {
  const { status } = spawnSync(process.execPath, [script, ...args], {
    cwd: root,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs a command of an installed package.
 * @param {string} packageName
 * @param {string} command
 * @param {string[]} args
 * @returns {void} */
export function runTool(packageName, command, args) {
  const require = createRequire(import.meta.url);
  const manifest = require.resolve(`${packageName}/package.json`);
  runNode(join(dirname(manifest), require(manifest).bin[command]), args);
}

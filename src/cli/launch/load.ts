// Parsing the bundle would take a third of a short run, so the build stores V8's bytecode for it.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import type * as Bundle from "./bundle.js";

const BUNDLE = join(dirname(__filename), "bundle.cjs");
/** Any other Node finds no bytecode, and parses the bundle. */
export const BYTECODE = `${BUNDLE}.${process.version}-${process.platform}-${process.arch}`;

export function load(): { bundle: typeof Bundle; script: Script } {
  // A script from bytecode cannot use import(), so the build has renamed it.
  const source = `(function (module, require, __filename, importModule) {${readFileSync(BUNDLE, "latin1")}\n})`;
  const cachedData = existsSync(BYTECODE) ? readFileSync(BYTECODE) : undefined;
  const script = new Script(source, { filename: BUNDLE, cachedData });
  const module = { exports: {} as typeof Bundle };
  script.runInThisContext()(module, createRequire(BUNDLE), BUNDLE, (name: string) => import(name));
  return { bundle: module.exports, script };
}

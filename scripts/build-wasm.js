// Compiles each assembly/NAME/index.ts to src/engines/generated/NAME.ts, as base64: the one form
// that loads with no set-up call in Node, bundlers, pages and workers.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesUnder, fingerprint, readText, root } from "./project.js";

const GENERATED = "src/engines/generated";

/** @param {string} name
 * @returns {Promise<Uint8Array>} */
async function compile(name) {
  const { default: asc } = await import("assemblyscript/asc");
  let binary = new Uint8Array();
  // WASM_NAMES=1 keeps function names, for profiling.
  const names = process.env.WASM_NAMES ? ["--debug"] : [];
  const stderr = asc.createMemoryStream();
  const { error } = await asc.main(
    [`assembly/${name}/index.ts`, "--baseDir", root, "--outFile", "out.wasm", ...names],
    {
      stderr,
      writeFile(_path, contents) {
        if (typeof contents !== "string") binary = new Uint8Array(contents);
      },
    },
  );
  const report = stderr.toString();
  if (error || /WARNING|PEDANTIC/.test(report)) throw new Error(`assembly/${name}:\n${report}`);
  return binary;
}

/** Compiles the modules whose sources have changed.
 * @returns {Promise<void>} */
export async function buildWasm() {
  mkdirSync(join(root, GENERATED), { recursive: true });
  for (const file of filesUnder("assembly")) {
    const name = /^assembly\/([^/]+)\/index\.ts$/.exec(file)?.[1];
    if (name === undefined) continue;
    const sources = fingerprint([`assembly/${name}`, "assembly/common", "asconfig.json"]);
    const stamp = `// Generated from assembly/${name} ${sources}${process.env.WASM_NAMES ?? ""}\n`;
    const target = `${GENERATED}/${name}.ts`;
    if (readText(target).startsWith(stamp)) continue;
    console.error(`compiling assembly/${name}`);
    const base64 = Buffer.from(await compile(name)).toString("base64");
    writeFileSync(join(root, target), `${stamp}export default "${base64}" as string;\n`);
  }
}

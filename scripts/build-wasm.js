// Compiles each assembly/NAME/index.ts to src/engines/generated/NAME.ts, as base64: the one form
// that loads with no set-up call in Node, bundlers, pages and workers. The type of its exports goes with it.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesUnder, fingerprint, readText, root } from "./project.js";

const GENERATED = "src/engines/generated";

/** @param {string} name
 * @returns {Promise<{ binary: Uint8Array, declarations: string }>} */
async function compile(name) {
  const { default: asc } = await import("assemblyscript/asc");
  let binary = new Uint8Array();
  let declarations = "";
  // WASM_NAMES=1 keeps function names, for profiling.
  const names = process.env.WASM_NAMES ? ["--debug"] : [];
  const stderr = asc.createMemoryStream();
  const { error } = await asc.main(
    [
      `assembly/${name}/index.ts`,
      "--baseDir",
      root,
      "--outFile",
      "out.wasm",
      "--bindings",
      "raw",
      ...names,
    ],
    {
      stderr,
      writeFile(path, contents) {
        if (typeof contents !== "string") binary = new Uint8Array(contents);
        else if (path.endsWith(".d.ts"))
          declarations = contents.slice(0, contents.indexOf("\n}\n") + 3);
      },
    },
  );
  const report = stderr.toString();
  if (error || /WARNING|PEDANTIC/.test(report)) throw new Error(`assembly/${name}:\n${report}`);
  return { binary, declarations };
}

/** Compiles the modules whose sources have changed.
 * @returns {Promise<void>} */
export async function buildWasm() {
  mkdirSync(join(root, GENERATED), { recursive: true });
  for (const file of filesUnder("assembly")) {
    const name = /^assembly\/([^/]+)\/index\.ts$/.exec(file)?.[1];
    if (name === undefined) continue;
    const sources = fingerprint([
      `assembly/${name}`,
      "assembly/common",
      "asconfig.json",
      "scripts/build-wasm.js",
    ]);
    const stamp = `// Generated from assembly/${name} ${sources}${process.env.WASM_NAMES ?? ""}\n`;
    const target = `${GENERATED}/${name}.ts`;
    if (readText(target).startsWith(stamp)) continue;
    console.error(`compiling assembly/${name}`);
    const { binary, declarations } = await compile(name);
    const code = `export default "${Buffer.from(binary).toString("base64")}" as string;\n`;
    // WASM returns a bool as 0 or 1.
    const own = `export ${declarations.replaceAll("): boolean", "): number")}`;
    const type = "export type Exports = typeof __AdaptedExports;\n";
    writeFileSync(join(root, target), stamp + code + own + type);
  }
}

// Builds what is missing or out of date: the WASM modules, then dist/.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildPage, NAMED_LISTS } from "./build-page.js";
import { buildWasm } from "./build-wasm.js";
import { fingerprint, readText, root, runTool } from "./project.js";

const STAMP = "dist/.sources";

/** @returns {Promise<void>} */
async function bundle() {
  const { build } = await import("esbuild");
  /** @type {import("esbuild").BuildOptions} */
  const common = {
    absWorkingDir: root,
    outdir: "dist",
    bundle: true,
    target: "node20",
    packages: "external",
  };
  // One CommonJS file starts in two thirds of the time that ES modules take, and each part of it,
  // with the packages that it needs, is still loaded only when it is used.
  /** @type {import("esbuild").BuildOptions} */
  const program = {
    ...common,
    platform: "node",
    format: "cjs",
    outExtension: { ".js": ".cjs" },
    define: { "import.meta.url": "__filename" },
  };
  await Promise.all([
    build({
      ...common,
      entryPoints: ["src/index.ts", "src/node.ts"],
      platform: "neutral",
      splitting: true,
      chunkNames: "parts/[name]-[hash]",
    }),
    build({ ...program, entryPoints: { cli: "src/cli/main.ts" } }),
    // piscina wants the module itself to be the function.
    build({
      ...program,
      entryPoints: ["src/node/worker.ts"],
      footer: { js: "module.exports = module.exports.default;" },
    }),
  ]);
}

await buildWasm();
const sources = fingerprint(["src", "scripts", "package.json", ...NAMED_LISTS]);
if (readText(STAMP) !== sources) {
  rmSync(join(root, "dist"), { recursive: true, force: true });
  await Promise.all([bundle(), buildPage()]);
  runTool("typescript", "tsc", ["--project", "tsconfig.build.json"]);
  writeFileSync(join(root, STAMP), sources);
}

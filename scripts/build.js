// Builds what is missing or out of date: the WASM modules, then dist/.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildPage, NAMED_LISTS } from "./build-page.js";
import { buildWasm } from "./build-wasm.js";
import { fingerprint, readText, root, runTool } from "./project.js";

const STAMP = "dist/.sources";

/** Bundling spares each start-up the loading of a hundred small files.
 * @returns {Promise<void>} */
async function bundle() {
  const { build } = await import("esbuild");
  const entries = {
    index: "src/index.ts",
    node: "src/node.ts",
    cli: "src/cli/main.ts",
    worker: "src/node/worker.ts",
  };
  await build({
    absWorkingDir: root,
    entryPoints: entries,
    outdir: "dist",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "neutral",
    target: "node20",
    packages: "external",
  });
}

await buildWasm();
const sources = fingerprint(["src", "scripts", "package.json", ...NAMED_LISTS]);
if (readText(STAMP) !== sources) {
  rmSync(join(root, "dist"), { recursive: true, force: true });
  await Promise.all([bundle(), buildPage()]);
  runTool("typescript", "tsc", ["--project", "tsconfig.build.json"]);
  writeFileSync(join(root, STAMP), sources);
}

// Builds what is missing or out of date: the WASM modules, then dist/.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildCommand } from "./build-command.js";
import { buildPage, NAMED_LISTS } from "./build-page.js";
import { buildWasm } from "./build-wasm.js";
import { fingerprint, readText, root, runTool } from "./project.js";

const STAMP = "dist/.sources";

/** @returns {Promise<void>} */
async function buildLibrary() {
  const { build } = await import("esbuild");
  await build({
    absWorkingDir: root,
    entryPoints: ["src/index.ts", "src/node.ts"],
    outdir: "dist",
    chunkNames: "parts/[name]-[hash]",
    bundle: true,
    splitting: true,
    platform: "neutral",
    target: "node20",
    packages: "external",
  });
}

await buildWasm();
const sources = fingerprint(["src", "scripts", "package.json", ...NAMED_LISTS]);
if (readText(STAMP) !== sources) {
  rmSync(join(root, "dist"), { recursive: true, force: true });
  await Promise.all([buildLibrary(), buildCommand(), buildPage()]);
  runTool("typescript", "tsc", ["--project", "tsconfig.build.json"]);
  writeFileSync(join(root, STAMP), sources);
}

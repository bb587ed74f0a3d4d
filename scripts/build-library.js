// Builds the library's entry points as ES modules, with their types.
import { root, runTool } from "./project.js";

/** @returns {Promise<void>} */
export async function buildLibrary() {
  const { build } = await import("esbuild");
  await build({
    absWorkingDir: root,
    entryPoints: ["index", "cover", "node"].map((name) => `src/${name}.ts`),
    outdir: "dist",
    // The entry points share their parts, so that an error or a problem has the same class in all.
    splitting: true,
    chunkNames: "parts/[name]-[hash]",
    bundle: true,
    platform: "neutral",
    target: "node20",
    packages: "external",
  });
  runTool("typescript", "tsc", ["--project", "tsconfig.build.json"]);
}

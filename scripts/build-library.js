// Builds the library's entry points, as ES modules and as CommonJS, with the types of each.
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUNDLED, root, runTool } from "./project.js";

const ENTRIES = ["index", "cover", "node"];

/** @type {import("esbuild").BuildOptions} */
const COMMON = {
  absWorkingDir: root,
  bundle: true,
  target: "node20",
  packages: "external",
  alias: BUNDLED,
};

/** The entry points share one bundle, so that an error or a problem has the same class in all.
 * @returns {Promise<void>} */
async function buildCommonJs() {
  const { build } = await import("esbuild");
  const loaders = ENTRIES.map((name) => `exports.${name} = () => require("./src/${name}.ts");`);
  await build({
    ...COMMON,
    stdin: { contents: loaders.join("\n"), resolveDir: root },
    outfile: "dist/library.cjs",
    platform: "node",
    // Some hosts of CommonJS, such as test runners, have no import().
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "__filename" },
  });
  for (const name of ENTRIES) {
    writeFileSync(
      join(root, `dist/${name}.cjs`),
      `module.exports = require("./library.cjs").${name}();\n`,
    );
  }
}

/** @returns {Promise<void>} */
export async function buildLibrary() {
  const { build } = await import("esbuild");
  await build({
    ...COMMON,
    entryPoints: ENTRIES.map((name) => `src/${name}.ts`),
    outdir: "dist",
    chunkNames: "parts/[name]-[hash]",
    splitting: true,
    platform: "neutral",
  });
  await buildCommonJs();
  runTool("typescript", "tsc", ["--project", "tsconfig.build.json"]);
  // TypeScript takes a declaration's kind of module from the package.json above it.
  cpSync(join(root, "dist/types"), join(root, "dist/types-cjs"), { recursive: true });
  writeFileSync(join(root, "dist/types-cjs/package.json"), '{ "type": "commonjs" }\n');
}

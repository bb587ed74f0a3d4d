// Builds the command and the pool's worker: two small launchers, and one bundle with its bytecode.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { licencesIn } from "./licences.js";
import { readText, root, runNode } from "./project.js";

const BUNDLE = "dist/bundle.cjs";

/** @returns {Promise<void>} */
export async function buildCommand() {
  const { build } = await import("esbuild");
  // CommonJS starts sooner than ES modules, and still runs each part only when it is first used.
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ["bundle", "cli", "worker", "warm"].map((name) => `src/cli/launch/${name}.ts`),
    outdir: "dist",
    outExtension: { ".js": ".cjs" },
    bundle: true,
    metafile: true,
    platform: "node",
    target: "node20",
    packages: "external",
    alias: {
      // Every run needs these few lines, and to require an ES module would start Node's other loader.
      "ensure-string": "./node_modules/ensure-string/lib/index.js",
      "lz-string": "./src/cli/launch/lz-string.ts",
    },
    define: { "import.meta.url": "__filename" },
  });
  // As src/cli/launch/load.ts wants it: one function with no import(), in ASCII, which needs no decoding.
  const source = (readText(BUNDLE) + licencesIn(metafile))
    .replaceAll('import("', 'importModule("')
    .replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const wrapped = `(function (module, require, __filename, importModule) {${source}\n})`;
  writeFileSync(join(root, BUNDLE), wrapped);

  const lists = [
    "corpus/named.txt",
    "corpus/sudoku.txt",
    "corpus/str8ts.txt",
    "examples/rules.jsonl",
  ];
  const flags = ["--ignore", "note", "--threads", "1", "-q", "-o", "dist/warm.txt"];
  runNode("dist/warm.cjs", ["check", ...lists, ...flags]);
  for (const name of ["warm.cjs", "warm.txt"]) rmSync(join(root, "dist", name));
}

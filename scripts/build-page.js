// Bundles the browser page into dist/playground/, which any static host can serve as it is.
import { appendFileSync, copyFileSync } from "node:fs";
import { join } from "node:path";
import { licencesIn } from "./licences.js";
import { filesUnder, readText, root } from "./project.js";

const PAGE = "dist/playground";

/** The lists that the page offers by name, the unique puzzles first. */
export const NAMED_LISTS = filesUnder("corpus")
  .filter((file) => /\/named[^/]*\.txt$/.test(file))
  .sort((a, b) => a.length - b.length);

/** @returns {Promise<void>} */
export async function buildPage() {
  const { build } = await import("esbuild");
  // Plain scripts rather than modules, so that the page also opens from a disk.
  const common = { absWorkingDir: root, bundle: true, minify: true, target: "es2023" };
  const worker = await build({
    ...common,
    entryPoints: ["src/web/worker/main.ts"],
    write: false,
    metafile: true,
  });
  const lines = NAMED_LISTS.flatMap((file) => readText(file).split(/\r?\n/));
  const page = await build({
    ...common,
    entryPoints: ["src/web/main.ts", "src/web/static/page.css"],
    entryNames: "coverdance",
    outdir: PAGE,
    metafile: true,
    define: {
      WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text),
      NAMED_LINES: JSON.stringify(lines.filter((line) => !/^(#( |$)|\s*$)/.test(line))),
    },
  });
  appendFileSync(join(root, PAGE, "coverdance.js"), licencesIn(worker.metafile, page.metafile));
  for (const name of ["index.html", "coverdance.svg"]) {
    copyFileSync(join(root, "src/web/static", name), join(root, PAGE, name));
  }
}

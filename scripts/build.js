// Builds what is missing or out of date: the WASM modules, then dist/.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildCommand } from "./build-command.js";
import { buildLibrary } from "./build-library.js";
import { buildPage, NAMED_LISTS } from "./build-page.js";
import { buildParts } from "./build-parts.js";
import { buildWasm } from "./build-wasm.js";
import { fingerprint, readText, root } from "./project.js";

const STAMP = "dist/.sources";

await buildWasm();
buildParts();
const sources = fingerprint(["src", "scripts", "package.json", ...NAMED_LISTS]);
if (readText(STAMP) !== sources) {
  rmSync(join(root, "dist"), { recursive: true, force: true });
  await Promise.all([buildLibrary(), buildCommand(), buildPage()]);
  writeFileSync(join(root, STAMP), sources);
}

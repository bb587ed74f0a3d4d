// Lints all code. oxlint cannot parse a decorator on a free function or constant, so the
// AssemblyScript files that have one are left to `asc --pedantic`, which every build runs.
import { checkLayers } from "./check-layers.js";
import { filesUnder, readText, runTool } from "./project.js";

for (const fault of checkLayers()) {
  console.error(fault);
  process.exitCode = 1;
}

const parsable = filesUnder("assembly").filter(
  (file) => file.endsWith(".ts") && !/^@/m.test(readText(file)),
);
runTool("oxlint", "oxlint", ["--deny-warnings", "--type-aware", "--ignore-pattern", "assembly"]);
if (parsable.length > 0) runTool("oxlint", "oxlint", ["--deny-warnings", ...parsable]);

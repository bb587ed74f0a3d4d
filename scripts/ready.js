// Installs and builds whatever a checkout lacks.
import { readText, runNode } from "./project.js";

const manifest = JSON.parse(readText("package.json"));
const needed = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
if (needed.some((name) => !readText(`node_modules/${name}/package.json`))) {
  const npm = process.env.npm_execpath;
  if (npm === undefined) throw new Error("Packages are missing: run `npm ci` first.");
  // A global install from git passes its own flags down, and brings none of the tools.
  runNode(npm, [
    "ci",
    "--global=false",
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
  ]);
}
await import("./build.js");

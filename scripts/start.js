// `npm start` checks the bundled lists, and `npm start -- ARGS` runs any command.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./project.js";

await import("./ready.js");

if (process.argv.length > 2) {
  // npm has moved to the project's root, but the user's paths are from where they stand.
  process.chdir(process.env.INIT_CWD ?? ".");
} else {
  const lists = ["named", "sudoku", "str8ts"].map((name) => `corpus/${name}.txt`);
  process.argv.push("check", ...lists, "--only", "multiple,none,undecided,invalid");
}
await import(pathToFileURL(join(root, "dist/cli.cjs")).href);

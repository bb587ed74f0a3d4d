import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { start } from "./command.js";

/** The built command, serving on a free port. */
export async function servePlayground() {
  const { child, seen, ended } = start(["playground", "--port", "0"]);
  let printed = "";
  child.stdout.on("data", (text) => (printed += text));
  await seen("stdout", /\n/);
  const stop = () => {
    child.kill("SIGINT");
    return ended;
  };
  return { url: new URL(printed.trim()), stop };
}

/** @throws if the browser is missing, so that its tests fail and are not skipped. */
export function browserPath(name) {
  const paths = process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  const found = paths.find((path) => existsSync(path));
  if (!found) throw new Error(`These tests need ${name} on PATH.`);
  return found;
}

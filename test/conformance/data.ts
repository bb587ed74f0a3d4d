// The published lists, which lie beside the project since most may not be redistributed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { linesOf, ROOT } from "../support/command.js";

export const dataPath = (name: string) => join(ROOT, "../shared/data", name);
export const dataText = (name: string) => readFileSync(dataPath(name), "utf8");
export const dataLines = (name: string) => linesOf(dataText(name));

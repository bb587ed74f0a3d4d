// The published lists, which lie beside the project since most may not be redistributed.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { linesOf, ROOT } from "../support/command.js";

const DATA = join(ROOT, "../shared/data");
if (!existsSync(DATA)) throw new Error(`These tests need the published lists in ${DATA}.`);

export const dataPath = (name: string) => join(DATA, name);
export const dataText = (name: string) => readFileSync(dataPath(name), "utf8");
export const dataLines = (name: string) => linesOf(dataText(name));

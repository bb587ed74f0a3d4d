// A bundle that holds a library's code must also hold its licence.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readText, root } from "./project.js";

/** @param {string} folder
 * @returns {string} */
function noticeOf(folder) {
  const { name, version } = JSON.parse(readText(`${folder}/package.json`));
  const files = readdirSync(join(root, folder)).filter((file) =>
    /^(licen[cs]e|notice)/i.test(file),
  );
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file.`);
  const texts = files.map((file) => readText(`${folder}/${file}`).trim().replaceAll("*/", "* /"));
  return `/*! ${name} ${version}\n\n${texts.join("\n\n")}\n*/\n`;
}

/** A comment for each package that has code in what these builds wrote.
 * @param {...import("esbuild").Metafile} builds
 * @returns {string} */
export function licencesIn(...builds) {
  const outputs = builds.flatMap((build) => Object.values(build.outputs));
  const files = outputs.flatMap(({ inputs }) => Object.keys(inputs));
  const folders = files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  return [...new Set(folders)].sort().map(noticeOf).join("");
}

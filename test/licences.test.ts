import { expect, test } from "vitest";
import { readText } from "../scripts/project.js";

test.each([
  ["dist/bundle.cjs", "ensure-string"],
  ["dist/playground/coverdance.js", "ensure-string"],
  // Only the page's worker has this, and only through another package.
  ["dist/playground/coverdance.js", "fzstd"],
])("%s has the licence of %s", (bundle, name) => {
  const { version } = JSON.parse(readText(`node_modules/${name}/package.json`));
  const licence = readText(`node_modules/${name}/LICENSE`).trim();
  expect(licence).toMatch("Copyright");
  expect(readText(bundle).includes(`/*! ${name} ${version}\n\n${licence}\n*/`)).toBe(true);
});

import { expect, test } from "vitest";
import { importCycles, layerFaults, layersIn } from "../scripts/check-layers.js";
import { readText } from "../scripts/project.js";

const layers = layersIn(readText("docs/architecture.md"));

test.each([
  'import { a } from "../../run/job.js";',
  'import type { A } from "../../run/job.js";',
  'export * from "../../run/job.js";',
  'import "../../run/job.js";',
  'await import(\n  "../../run/job.js"\n);',
])("the linter refuses an import from a later layer: %s", (source) => {
  expect(layerFaults(layers, "src/engines/dlx/index.ts", source)).toEqual([
    "src/engines/dlx/index.ts: src/run/job.ts is not above engines in docs/architecture.md",
  ]);
  expect(layerFaults(layers, "src/cli/commands/check.ts", source)).toEqual([]);
});

test("the linter refuses a folder that has no layer", () => {
  expect(layerFaults(layers, "src/extra/index.ts", "")).toHaveLength(1);
});

test("a family's part may import what the folder of its name may", () => {
  const source = 'import { a } from "../../draw/shapes.js";';
  expect(layerFaults(layers, "src/families/str8ts/draw.ts", source)).toEqual([]);
  expect(layerFaults(layers, "src/families/str8ts/checker.ts", source)).toHaveLength(1);
});

test("the linter refuses files that import each other, even for a type", () => {
  const sources = new Map([
    ["src/a.ts", 'import { b } from "./b.js"; import { c } from "./c.js";'],
    ["src/b.ts", 'import { c } from "./c.js";'],
  ]);
  expect(importCycles(sources)).toEqual([]);
  sources.set("src/c.ts", 'import type { B } from "./b.js";');
  expect(importCycles(sources)).toEqual(["src/b.ts imports src/c.ts imports src/b.ts"]);
});

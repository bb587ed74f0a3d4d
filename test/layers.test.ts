import { expect, test } from "vitest";
import { layerFaults, layersIn } from "../scripts/check-layers.js";
import { readText } from "../scripts/project.js";

const layers = layersIn(readText("docs/architecture.md"));

test.each([
  'import { a } from "../../batch/job.js";',
  'import type { A } from "../../batch/job.js";',
  'export * from "../../batch/job.js";',
  'import "../../batch/job.js";',
  'await import(\n  "../../batch/job.js"\n);',
])("the linter refuses an import from a later layer: %s", (source) => {
  expect(layerFaults(layers, "src/engine/dlx/index.ts", source)).toEqual([
    "src/engine/dlx/index.ts: src/batch/job.js is not above engine in docs/architecture.md",
  ]);
  expect(layerFaults(layers, "src/cli/commands/check.ts", source)).toEqual([]);
});

test("the linter refuses a folder that has no layer", () => {
  expect(layerFaults(layers, "src/extra/index.ts", "")).toHaveLength(1);
});

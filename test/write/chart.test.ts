import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { speedChart } from "../../bench/speed-chart.js";
import { ROOT } from "../support/command.js";

test("the README's chart shows the figures of docs/performance.md", () => {
  const chart = speedChart(readFileSync(join(ROOT, "docs/performance.md"), "utf8"));
  expect(chart.match(/>coverdance</g)).toHaveLength(8);
  expect(readFileSync(join(ROOT, "docs/speed.svg"), "utf8")).toBe(chart);
});

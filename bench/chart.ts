// Draws the first table of docs/reference/performance.md. Run `npm run chart` after changing it.
import { readFileSync, writeFileSync } from "node:fs";
import { speedChart } from "./speed-chart.js";

writeFileSync(
  "docs/reference/speed.svg",
  speedChart(readFileSync("docs/reference/performance.md", "utf8")),
);

// Draws the first table of docs/performance.md. Run `npm run chart` after changing it.
import { readFileSync, writeFileSync } from "node:fs";
import { speedChart } from "./speed-chart.js";

writeFileSync("docs/speed.svg", speedChart(readFileSync("docs/performance.md", "utf8")));

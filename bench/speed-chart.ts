import { barChart } from "../src/write/chart.js";

/** A row of the page's first table: work, puzzles, our seconds, peer, its seconds, ratio. */
const ROW = /^\| `(.+?)` +\| [\d,]+ +\| [\d.]+ +\| (\S+) +\| [\d.]+ +\| ([\d.]+×) /gm;

export function speedChart(page: string): string {
  const groups = Array.from(page.matchAll(ROW), ([, title, peer, ratio]) => ({
    title,
    bars: [
      { label: "coverdance", value: parseFloat(ratio), text: ratio, isOurs: true },
      { label: peer, value: 1, text: "1×", isOurs: false },
    ],
  }));
  return barChart("Speed beside native solvers: one thread, whole process", groups);
}

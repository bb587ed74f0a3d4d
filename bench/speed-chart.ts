import { barChart } from "../src/write/chart.js";

/** A row of the page's first table: work, puzzles, our seconds, peer, its seconds, ratio. */
const ROW = /^\| `(.+?)` +\| [\d,]+ +\| ([\d.]+) +\| (\S+) +\| ([\d.]+) +\| ([\d.]+×) /gm;

export function speedChart(page: string): string {
  const groups = Array.from(page.matchAll(ROW), ([, title, ours, peer, theirs, ratio]) => ({
    title,
    bars: [
      { label: "coverdance", value: 1 / Number(ours), text: ratio, isOurs: true },
      { label: peer, value: 1 / Number(theirs), text: "1×", isOurs: false },
    ],
  }));
  return barChart("Speed beside native solvers: one thread, whole process", groups);
}

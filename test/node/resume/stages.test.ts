// Runs that were stopped at each stage of a search, each beside the output that it had when it ran
// whole. Never remake them: every later release must end them with the same bytes.
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { coverdance, ROOT, scratch } from "../../support/command.js";

const { path } = scratch();

const RUNS = [
  ["generate", "generate -n 40 --seed 1 --size 6"],
  ["sweep-walk-cover", "count dom10.dlx --stats"],
  ["sweep-walk-list", "solve waylate.dlx --all"],
  ["sweep-named", "count dom10.dlx --engine sweep"],
  ["learn-walk-shared", "count kfew.json"],
  ["checked-bands", "count thin.txt --engine bands --cross-check"],
  ["checked-learn", "check kuniq.json --cross-check"],
  ["check-shared", "check waylast.dlx --engine dlx"],
  ["recount-auto", "count sparse12.txt --by-cell"],
  ["recount-sweep", "count six.txt --by-cell --engine sweep"],
  ["vary-in-order", "vary easy.txt --remove 1 --add 1"],
  ["vary-budget", "vary easy.txt --remove 1 --add 1 --max-nodes 100000000"],
  ["ended", "count thin.txt --engine lanes --cross-check"],
  ["ended-ambiguous", "check waylast.dlx --engine dlx"],
  ["log-total", "count sparse12.txt --engine dlx"],
  ["log-total-null", "count pig9.dlx --engine dlx"],
  ["bands-walk-stats", "count twelve.txt --stats"],
  ["bands-walk-tally", "count twelve.txt --by-cell --max-nodes 3000000"],
  ["bands-walk-limit", "count twelve.txt --limit 1000000000000000"],
  ["sweep-walk-check", "check waylate.dlx --stats"],
  ["checked-by-sweep", "count matrices.dlx --engine dlx --cross-check --stats"],
  ["shuffled-bands", "count twelve.txt --cross-check"],
  ["shuffled-sweep", "count dom10.dlx --cross-check --stats"],
  ["ended-bands", "count twelve.txt"],
  ["learn-walk-killer", "check kuniq.json --stats"],
  ["learn-walk-list", "solve kfew.json --all"],
  ["learn-walk-tally", "count kfew.json --by-cell"],
  ["walk-allowance", "check waylate.dlx --stats"],
  ["checked-cheapest", "solve q14cost.dlx --cheapest --cross-check"],
  ["ambiguous-walk", "check waylate2.dlx --format jsonl"],
  ["walk-after-learn", "count kmany.json --limit 30000 --stats"],
  ["masks-walk", "count kmany.json"],
  ["one-order", "count equal.json"],
  ["taxed-walk", "solve q19cost.dlx --cheapest"],
  ["ambiguous", "check waylast.dlx --engine dlx --format jsonl"],
];

/** Its walk now hands over by work and not by nodes, so it takes another number of nodes to the same count. */
const REPLANNED = "walk-after-learn";

/** An estimate may change between versions, so these are held to the count that it stands for. */
const ESTIMATES = [
  ["estimate-cut-short", "count hard1.txt --estimate --engine dlx --probes 2000", 148_357_268],
  ["estimate-auto", "count q20.dlx --estimate --probes 2000", 39_029_188_884],
];

describe.each(["resume-v2", "resume-v3"])("%s", { tags: "slow" }, (version) => {
  const cwd = path(version);
  const own = join(ROOT, "test/fixtures", version);
  // The inputs and the whole outputs lie with the first version.
  for (const folder of [join(own, "../resume-v2"), own]) cpSync(folder, cwd, { recursive: true });
  const isStored = ([name]) => existsSync(join(own, `${name}.out.resume`));
  const read = (name) => {
    const text = readFileSync(join(cwd, name), "utf8");
    return name.startsWith(`${REPLANNED}.`) ? text.replace(/nodes \d+/, "nodes") : text;
  };

  test.concurrent.each(RUNS.filter(isStored))("%s goes on", async (name, command) => {
    const args = [...command.split(" "), "-o", `${name}.out`, "--resume"];
    const { stderr } = await coverdance(args, "", { cwd });
    expect([stderr.match(/^resuming|starts over/gm), read(`${name}.out`)]).toEqual([
      ["resuming"],
      read(`${name}.whole`),
    ]);
  });

  test.each(ESTIMATES.filter(isStored))("%s goes on", async (name, command, total) => {
    const args = command.split(" ");
    const { stderr } = await coverdance([...args, "-o", `${name}.out`, "--resume"], "", { cwd });
    expect([stderr.match(/^resuming|starts over/gm), read(`${name}.out`)]).toEqual([
      ["resuming"],
      (await coverdance(args, "", { cwd })).stdout,
    ]);
    const [low, high] = /(\d+) to (\d+)/
      .exec(read(`${name}.out`))
      .slice(1)
      .map(Number);
    expect(low < total && total < high).toBe(true);
  });
});

import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { availableCores, cpuQuota } from "../../src/node/cores.js";
import { threadCount } from "../../src/node/local.js";
import { bundled, coverdance, recordsOf, scratch } from "../support/command.js";

const { path } = scratch();

/** The root of a system where this process is in `groups`. `files` are under /sys/fs/cgroup. */
function systemOf(groups: string, files: Record<string, string>) {
  const root = mkdtempSync(path("root-"));
  const write = (name, text) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), `${text}\n`);
  };
  write("proc/self/cgroup", groups);
  for (const [name, text] of Object.entries(files)) write(`sys/fs/cgroup/${name}`, text);
  return root;
}

const v1 = (folder, quota) => ({
  [`cpu/${folder}/cpu.cfs_quota_us`]: quota,
  [`cpu/${folder}/cpu.cfs_period_us`]: "50000",
});

test.each([
  ["v2, in a container", "0::/", { "cpu.max": "150000 100000" }, 1.5],
  ["v2, with no quota", "0::/a", { "a/cpu.max": "max 100000" }, Infinity],
  ["v2, under a tighter parent", "0::/a/b", { "a/cpu.max": "2 1", "a/b/cpu.max": "3 1" }, 2],
  ["v2, under a looser parent", "0::/a/b", { "a/cpu.max": "4 1", "a/b/cpu.max": "3 1" }, 3],
  ["v2, beside another's quota", "0::/a", { "b/cpu.max": "1 1" }, Infinity],
  ["v1, in a container", "4:cpu,cpuacct:/docker/f00", v1("", "100000"), 2],
  ["v1, beside v2", "5:cpuset:/b\n4:cpuacct,cpu:/a\n0::/b", v1("a", "25000"), 0.5],
  ["v1, with no quota", "1:cpu:/", v1("", "-1"), Infinity],
  ["a file that cannot be read", "0::/", { "cpu.max/folder": "" }, Infinity],
  ["no groups", "", {}, Infinity],
])("the CPU quota of %s", (_, groups, files, cores) => {
  expect(cpuQuota(systemOf(groups, files))).toBe(cores);
});

test("a quota is rounded up, and adds no cores", () => {
  const coresAt = (max) => availableCores(systemOf("0::/", { "cpu.max": max }));
  const all = availableParallelism();
  expect(["1 10", "11 10", "9999 1"].map(coresAt)).toEqual([1, Math.min(2, all), all]);
});

test("the default is a thread for each core, and the most is two", async () => {
  const cores = availableCores();
  expect([undefined, 1, 2, 1e6].map(threadCount)).toEqual([cores, 1, 2, 2 * cores]);
  const flags = "--threads 5000 --engine dlx --runs 1 --time 0.001 --format jsonl".split(" ");
  const { stdout } = await coverdance(["bench", bundled("named")[0], ...flags]);
  expect(recordsOf(stdout)).toMatchObject([{ threads: 2 * cores, machine: { cores } }]);
});

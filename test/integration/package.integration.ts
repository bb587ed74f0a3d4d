// The package as users get it. These tests install from the npm registry, and use the last commit.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT, scratch } from "../support/command.js";
import { EASTER_MONSTER, EMPTY } from "../support/samples.js";

const { folder, path } = scratch();
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)|^INIT_CWD/.test(name),
  ),
);
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const PROGRAM = `
  import { check, exactCover, solve, type Result } from "coverdance";
  import { stream } from "coverdance/node";
  const result: Result = check("${EASTER_MONSTER}");
  const cover = exactCover({ primary: ["a"], options: [{ items: ["a"], data: { size: 7 } }] });
  const size: number | undefined = solve(cover).solutions?.[0][0].size;
  // @ts-expect-error: an engine that does not exist
  const misuse = () => check("", { engine: "fast" });
  let count = 0n;
  const bytes = new TextEncoder().encode("${EMPTY}");
  for await (const record of stream("count", bytes, { threads: 2, limit: 3e6 })) count = record.count!;
  console.log(result.verdict, size, String(count), typeof misuse);
`;

test("on a fresh clone, npm start installs, builds and checks the bundled lists", () => {
  run(folder, "git", "clone", "--quiet", ROOT, "clone");
  const { status, stderr } = spawnSync("npm", ["start"], {
    cwd: path("clone"),
    env,
    encoding: "utf8",
  });
  expect(stderr).toMatch(/([\d,]+) puzzles in .*: \1 unique/);
  expect(status).toBe(0);
  expect(run(path("clone/corpus"), "npm", "start", "-s", "--", "count", "named.txt")).toMatch(
    /^1\t2\t/,
  );
}, 240_000);

describe.each(["tarball", "git"])("installed from a %s", (kind) => {
  const project = path(kind);

  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), '{ "type": "module", "private": true }');
    if (kind === "tarball") run(ROOT, "npm", "pack", "--pack-destination", project);
    const tarball = readdirSync(project).find((name) => name.endsWith(".tgz"));
    run(
      project,
      "npm",
      "install",
      "--prefer-offline",
      tarball ? `./${tarball}` : `git+${pathToFileURL(ROOT).href}`,
    );
  });

  test("the command runs, with its workers and its bundled lists", () => {
    const command = join(project, "node_modules/.bin/coverdance");
    expect(run(project, command, "count", EMPTY, "--limit", "3e6", "--threads", "2")).toMatch(
      /^3000000\+\t/,
    );
    expect(
      run(
        project,
        command,
        "bench",
        "--sample",
        "5",
        "--runs",
        "1",
        "--time",
        "0.001",
        "--engine",
        "auto",
      ),
    ).toContain("corpus/str8ts.txt");
  });

  test("a strict TypeScript program compiles and runs", () => {
    writeFileSync(join(project, "main.ts"), PROGRAM);
    run(
      project,
      join(ROOT, "node_modules/.bin/tsc"),
      "--strict",
      "--module",
      "nodenext",
      "--target",
      "es2022",
      "main.ts",
    );
    expect(run(project, "node", "main.js")).toBe("unique 7 3000000 function\n");
  });
});

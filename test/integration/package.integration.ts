// The package as users get it. These tests install from the npm registry, and use the last commit.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT, scratch } from "../support/command.js";
import { rotaText } from "../support/costs.js";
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

/** Each line that follows a directive must fail to compile, and all others must pass. */
const TYPES = `
  import { batch, check, count, exactCover, solve, type Result } from "coverdance";
  import * as cover from "coverdance/cover";
  import { stream } from "coverdance/node";
  export async function all(text: string): Promise<unknown[]> {
    const seen: unknown[] = [];
    const checked = check(text);
    // @ts-expect-error: it may have none
    seen.push(checked.solutions[0]);
    if (checked.verdict === "unique") seen.push(checked.solutions[0].length);
    else if (checked.verdict === "multiple") seen.push(checked.solutions[1].length);
    else seen.push(checked.reason.length);
    const hurried = check(text, { timeoutMs: 5 });
    if (hurried.verdict === "unique") seen.push(hurried.solutions[0]);
    // @ts-expect-error: a count may know of two before the time is up
    if (hurried.verdict === "multiple") seen.push(hurried.solutions[0]);
    const swept = check(text, { engine: "sweep" });
    // @ts-expect-error: that engine shows none
    if (swept.verdict === "unique") seen.push(swept.solutions[0]);
    const counted = count(text);
    if (counted.verdict !== "invalid") seen.push(counted.count.toString());
    const solved = solve(text);
    if (solved.verdict === undefined) seen.push(solved.solutions[0].length);

    const lists = exactCover({ primary: [{ name: "a", min: 1, max: Infinity }], options: [["a"]] });
    const named = cover.exactCover({ primary: ["a"], options: [{ items: ["a"], data: { size: 7 } }] });
    seen.push(cover.solve(lists).solutions?.[0][0].toFixed());
    for (const result of await batch("check", [named])) {
      if (result.verdict === "unique") seen.push(result.solutions[0][0].size);
    }
    for await (const result of stream("solve", [named])) seen.push(result.solutions?.[0][0].size);
    for (const result of await batch("count", text)) {
      if (result.verdict !== "invalid") seen.push(result.count.toString());
    }
    const specs = [{ primary: ["a"], options: [{ items: ["a"], data: "x" }] }];
    seen.push(specs.map(exactCover)[0].data[0].length);
    const mixed = { primary: ["a"], options: [["a"], { items: ["a"], data: "x" }] };
    // @ts-expect-error: a plain list's data is a number
    seen.push(exactCover<string>(mixed));
    const untyped: Result[] = await batch("check", JSON.parse(text));
    const declared: Result[] = [] as Awaited<ReturnType<typeof batch>>;
    seen.push(exactCover<string | number>(mixed), untyped, declared);
    const released: Result[] = [checked, solved, counted, ...(await batch("rate", text))];
    for await (const result of stream("check", [text])) released.push(result);
    for await (const result of stream("solve", [text])) seen.push(result.solutions?.[0].length);
    const file = new URL("file:///puzzles.txt");
    for await (const result of stream("rate", [file, new Uint8Array()])) released.push(result);
    // @ts-expect-error: a list holds files or puzzles, not both
    stream("check", [file, text]);
    return [seen, released];
  }
`;

/** Long enough to need threads. */
const SCRIPT = `
  const { check, UsageError } = require("coverdance");
  const { exactCover } = require("coverdance/cover");
  const { stream } = require("coverdance/node");
  const options = { threads: 2, limit: 3e6, engine: "lanes" };
  stream("count", ["${EMPTY}"], options).next().then(async ({ value }) => {
    const refusal = await stream("check", 5).next().catch((error) => error instanceof UsageError);
    const problem = exactCover({ primary: ["a"], options: [["a"]] });
    console.log(check(problem).verdict, String(value.count), refusal);
    process.exit();
  });
`;

test.each([
  ["publint", "--strict"],
  // That rule is for a Node that cannot require an ES module.
  ["attw", "--pack", ".", "--ignore-rules", "cjs-resolves-to-esm"],
])("%s finds no fault in the package", (tool, ...flags) => {
  const { status, stdout } = spawnSync(join(ROOT, "node_modules/.bin", tool), flags, {
    cwd: ROOT,
    env,
    encoding: "utf8",
  });
  expect(status, stdout).toBe(0);
});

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

  test("the command finds HiGHS", () => {
    const command = join(project, "node_modules/.bin/coverdance");
    writeFileSync(join(project, "rota.dlx"), rotaText(28, 17, 18));
    expect(run(project, command, "solve", "rota.dlx", "--cheapest")).toMatch(/\tcost \d+\n$/);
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

  test.each([
    ["nodenext", "mts"],
    ["nodenext", "cts"],
    ["node20", "cts"],
    ["commonjs", "cts"],
    ["preserve", "ts"],
  ])("types follow the verdict under the module setting %s, in .%s", (module, extension) => {
    writeFileSync(join(project, `types.${extension}`), TYPES);
    const flags = [
      "--strict",
      "--noEmit",
      "--module",
      module,
      "--target",
      "es2022",
      `types.${extension}`,
    ];
    const { stdout, status } = spawnSync(join(ROOT, "node_modules/.bin/tsc"), flags, {
      cwd: project,
      encoding: "utf8",
    });
    expect([stdout, status]).toEqual(["", 0]);
  });

  test("require loads each entry point, and gives what import does", () => {
    const sameness = `
      const names = ["coverdance", "coverdance/cover", "coverdance/node"];
      Promise.all(names.map(async (name) => require(name) === (await import(name)))).then(console.log);`;
    expect(run(project, "node", "--input-type=commonjs", "-e", sameness)).toBe(
      "[ true, true, true ]\n",
    );
    writeFileSync(join(project, "script.cjs"), SCRIPT);
    const { stdout, stderr } = spawnSync("node", ["script.cjs"], {
      cwd: project,
      encoding: "utf8",
    });
    expect(stdout, stderr).toBe("unique 3000000 true\n");
    expect(stderr).not.toContain("bundled");
  });

  test.each(["cjs", "esm"])(
    "coverdance/node survives a bundler that makes %s, and says what it lacks",
    (format) => {
      const outfile = path(`${kind}-bundle.${format === "cjs" ? "cjs" : "mjs"}`);
      const contents = SCRIPT.replace(/const (.*) = require\((.*)\)/g, "import $1 from $2");
      buildSync({
        stdin: { contents, resolveDir: project },
        bundle: true,
        platform: "node",
        format,
        outfile,
        logLevel: "error",
      });
      const { stdout, stderr } = spawnSync("node", [outfile], { encoding: "utf8" });
      expect(stdout, stderr).toBe("unique 3000000 true\n");
      expect(stderr).toContain('mark "coverdance" as external');
    },
  );

  test("a bundler keeps only what is imported", () => {
    const bundleOf = (name) => {
      const stdin = { contents: `export { ${name} } from "coverdance"`, resolveDir: project };
      return buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false })
        .outputFiles[0].text;
    };
    expect(bundleOf("UsageError").length).toBeLessThan(1000);
    expect(bundleOf("exactCover").length).toBeLessThan(12_000);
    expect(bundleOf("solve")).not.toContain("Highs_run");
    for (const [name, words] of [
      ["draw", "<svg"],
      ["explain", "hidden-single"],
      ["generate", "out of reach"],
    ]) {
      expect([name, "check"].map((own) => bundleOf(own).includes(words))).toEqual([true, false]);
    }
  });

  test("all of coverdance/cover takes under 50 kB in a page", () => {
    const stdin = { contents: 'export * from "coverdance/cover"', resolveDir: project };
    const { outputFiles } = buildSync({
      stdin,
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
    });
    expect(outputFiles[0].contents.length).toBeLessThan(50_000);
  });
});

// No command's output costs a user their work.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  bundled,
  CLI,
  column,
  coverdance,
  linesOf,
  ROOT,
  scratch,
  start,
} from "../support/command.js";
import { until } from "../support/long-runs.js";
import { EASTER_MONSTER, queensText } from "../support/samples.js";

const { folder, path, write } = scratch();
const read = (file) => fs.readFileSync(file, "utf8");
const SMALL = "1..4..1.2.4..3..";
const BENCH = "bench --engine=auto --threads=1 --runs=1 --time=0.001";
/** Each is followed by its output, and then its input. */
const WRITERS = [
  ..."check count solve rate explain hint minimize canon draw"
    .split(" ")
    .map((name) => `${name} -o`),
  "vary --remove 1 --add 0 -o",
  "canon --dedupe -o",
  ...["-o", "--summary", "--report"].map((flag) => `audit ${flag}`),
  "draw --format html -o",
  "export --to dlx -o",
  "generate --seed 1 -o",
  `${BENCH} -o`,
  `${BENCH} --chart`,
];
const FOLDER_WRITERS = ["prove -o", "export --to cnf -o", "draw -o"];
let made = 0;
const fresh = (text) => write(`file-${made++}`, text);

function run(writer, output, input, ...more) {
  const rules = writer.startsWith("generate") ? ["--rules"] : [];
  return coverdance([...writer.split(" "), output, ...rules, input, ...more]);
}

function expectRefusal({ status, stderr }, message) {
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
}

function stoppedRun() {
  const output = fresh(read(join(ROOT, "test/fixtures/runs-v1/rules.txt")));
  fs.copyFileSync(join(ROOT, "test/fixtures/runs-v1/rules.txt.resume"), `${output}.resume`);
  return { output, contents: () => [output, `${output}.resume`].map(read) };
}

describe.each(WRITERS)("%s", { tags: "slow" }, (writer) => {
  const live = path(`live-${made++}`);
  let rival;
  afterAll(() => rival?.child.kill("SIGKILL"));

  test("refuses its input, under any name", async () => {
    const input = fresh(SMALL);
    fs.linkSync(input, `${input}-link`);
    expectRefusal(await run(writer, `${input}-link`, input, "--force"), /is also the input/);
    expect(read(input)).toBe(SMALL);
  });

  test("refuses a stopped run's output, unless it is forced", async () => {
    const { output, contents } = stoppedRun();
    const before = contents();
    expectRefusal(await run(writer, output, SMALL), /stopped run.*--resume.*--force/);
    expect(contents()).toEqual(before);
    const { status, stderr } = await run(writer, output, EASTER_MONSTER, "--force");
    expect(status, stderr).toBe(0);
    expect([read(output) === before[0], fs.existsSync(`${output}.resume`)]).toEqual([false, false]);
  });

  test("refuses the output of a live run, even if it is forced", async () => {
    rival = start(["check", "--threads", "1", "-o", live]);
    rival.child.stdin.write(`${EASTER_MONSTER}\n`);
    await until(() => fs.existsSync(live) && read(live));
    expectRefusal(await run(writer, live, SMALL, "--force"), /in use by another run/);
    rival.child.stdin.end(`${EASTER_MONSTER}\n`);
    expect([(await rival.ended).status, column(read(live))]).toEqual([0, ["unique", "unique"]]);
  });

  test("leaves the old file, and nothing beside it, if there is no puzzle", async () => {
    const output = fresh("mine");
    expect((await run(writer, output, fresh("no puzzle here"))).status).toBe(2);
    expect([read(output), fs.existsSync(`${output}.resume-lock`)]).toEqual(["mine", false]);
  });
});

describe.each(FOLDER_WRITERS)("%s into a folder", { tags: "slow" }, (writer) => {
  const output = path(`folder-${made++}/`);
  const contents = () => fs.readdirSync(output).map((name) => [name, read(output + name)]);
  beforeAll(() => run(writer, output, fresh(`${SMALL}\n${SMALL}\n`)));

  test("keeps the old files until it has a new one", async () => {
    const before = contents();
    expect(before.length).toBeGreaterThan(1);
    expect((await run(writer, output, fresh("no puzzle here"))).status).toBe(2);
    expect((await run(writer, output, SMALL.replace("1", "7"))).status).toBe(1);
    expect(contents()).toEqual(before);
    await run(writer, output, SMALL);
    const names = before.map(([name]) => name);
    expect(fs.readdirSync(output)).toEqual(names.filter((name) => name.startsWith("1.")));
  });

  test("does not take a file that a user has edited for its own", async () => {
    const [[name, text]] = contents();
    fs.writeFileSync(output + name, `mine\n${text}`);
    expectRefusal(await run(writer, output, SMALL), /is in the way/);
    expect(read(output + name)).toBe(`mine\n${text}`);
    fs.writeFileSync(output + name, text);
  });

  test("refuses an input, and a live run's folder", async () => {
    expectRefusal(await run(writer, output, output + contents()[0][0]), /is also the input/);
    const rival = start([...writer.split(" "), output]);
    await until(() => fs.existsSync(`${output}.coverdance-lock`));
    expectRefusal(await run(writer, output, SMALL), /in use by another run/);
    rival.child.stdin.end();
    await rival.ended;
  });
});

test("the page is not copied over a stranger's files", async () => {
  await coverdance(["playground", "-o", path("page")]);
  const name = fs.readdirSync(path("page")).find((file) => file.endsWith(".js"));
  fs.mkdirSync(path("site"));
  const own = write(`site/${name}`, "mine");
  expectRefusal(await coverdance(["playground", "-o", path("site")]), /is in the way/);
  expect([read(own), fs.readdirSync(path("site"))]).toEqual(["mine", [name]]);
});

describe.skipIf(process.platform === "win32")("in a shell", () => {
  const LIST = `# mine\n${`${bundled("sudoku").join("\n")}\n`.repeat(8)}`;
  const shell = (line) =>
    spawnSync(
      "sh",
      ["-c", line.replace("coverdance ", () => '"$0" "$1" '), process.execPath, CLI],
      {
        cwd: folder,
        encoding: "utf8",
      },
    );

  test.each(["check --format input", "check", "draw --format html --per-page 12"])(
    "a file that is piped into %s is not replaced",
    (command) => {
      const text = command.startsWith("draw") ? `${SMALL}\n` : LIST;
      const file = fresh(text);
      const ended = shell(`cat ${file} | coverdance ${command} -o ${file}`);
      expectRefusal(ended, /what came through the pipe.*--force/);
      expect(read(file)).toBe(text);
      expect(read(/are in (.*)/.exec(ended.stderr)[1]).length).toBeGreaterThan(text.length / 2);
    },
  );

  test("nor is one that more follows", () => {
    const file = fresh(`${SMALL}\n`);
    expectRefusal(
      shell(`cat ${file} ${file} | coverdance check --only none -o ${file}`),
      /the pipe/,
    );
    expect(read(file)).toBe(`${SMALL}\n`);
  });

  test("a full disk loses neither the old file nor a pipe's results, nor old proofs", async () => {
    const [file, input] = [fresh("mine"), fresh(LIST)];
    const ended = shell(`ulimit -f 100; cat ${input} | coverdance check -o ${file}`);
    const draft = /cannot write (.*\.new)/.exec(ended.stderr)[1];
    expect([read(file), column(read(draft))[0]]).toEqual(["mine", "unique"]);
    await coverdance(["prove", SMALL, "-o", path("full")]);
    expectRefusal(shell(`ulimit -f 1; coverdance prove ${EASTER_MONSTER} -o full`), /size limit/);
    expect(fs.readdirSync(path("full"))).toEqual(["1.cnf", "1.drat"]);
  });

  test("a file that is filtered on its way is read whole before it is replaced", () => {
    const file = fresh(LIST);
    fs.chmodSync(file, 0o600);
    expect(shell(`grep -v mine ${file} | coverdance check --format input -o ${file}`).status).toBe(
      0,
    );
    expect([read(file) === LIST.slice(7), fs.statSync(file).mode & 0o777]).toEqual([true, 0o600]);
    // The same bytes again lose nothing.
    expect(shell(`cat ${file} | coverdance check --format input -o ${file}`).status).toBe(0);
  });

  test("a picture that does not fit the disk leaves the old one", () => {
    const file = fresh("mine");
    expectRefusal(shell(`ulimit -f 1; coverdance draw ${EASTER_MONSTER} -o ${file}`), /size limit/);
    expect(read(file)).toBe("mine");
  });

  test("a descriptor is written as it is", () => {
    expect(shell(`coverdance check ${SMALL} -o /dev/stdout > out && cat out`).stdout).toMatch(
      /^unique/,
    );
  });
});

test.each(["resume-draft", "resume"])("an input named OUT.%s is left alone", async (ending) => {
  const output = path(`named-${ending}`);
  const input = write(`named-${ending}.${ending}`, SMALL);
  const { status } = await coverdance(["check", input, "-o", output, "--resume", "--force"]);
  expect([status, read(input)]).toEqual([ending === "resume" ? 2 : 0, SMALL]);
});

test("a stopped run's output is refused under a hard link too", async () => {
  const { output, contents } = stoppedRun();
  const before = contents();
  fs.linkSync(output, `${output}-link`);
  expectRefusal(await coverdance(["check", SMALL, "-o", `${output}-link`]), /hard links.*--force/);
  expect(contents()).toEqual(before);
});

test("a picture that is forced keeps its other names", async () => {
  const output = fresh("old");
  fs.linkSync(output, `${output}-link`);
  await coverdance(["draw", SMALL, "-o", output, "--force"]);
  expect(read(`${output}-link`)).toMatch(/^<svg/);
});

test("prove says when the proofs that are left are not its own", async () => {
  await coverdance(["prove", SMALL, "-o", path("left")]);
  const { stderr } = await coverdance([
    "prove",
    EASTER_MONSTER,
    "--max-nodes",
    "1",
    "-o",
    path("left"),
  ]);
  expect(stderr).toContain("still holds an earlier run's");
});

test("a stopped run's state is no output", async () => {
  const { output } = stoppedRun();
  expectRefusal(await coverdance(["check", SMALL, "-o", `${output}.resume`]), /is the state of/);
});

test("--resume with --force starts over only if it cannot go on", async () => {
  const { output, contents } = stoppedRun();
  const [args, before] = [["check", SMALL, "-o", output, "--resume", "--force"], contents()];
  await coverdance(args.with(1, fresh("no puzzle here")));
  expect(contents()).toEqual(before);
  expect([(await coverdance(args)).status, column(read(output))]).toEqual([0, ["unique"]]);
  expect((await coverdance(args)).stderr).toContain("already complete");
});

test("Ctrl-C leaves the finished results of a pipe in place of the old file", async () => {
  const output = fresh("old");
  const { child, ended } = start(["check", "-o", output]);
  child.stdin.write(`${EASTER_MONSTER}\n`);
  await until(() => fs.existsSync(`${output}.${child.pid}.new`));
  expect(read(output)).toBe("old");
  child.kill("SIGINT");
  expect([(await ended).status, column(read(output))]).toEqual([130, ["unique"]]);
  expect(read(`${output}.${child.pid}.old`)).toBe("old");
});

test.each(["killer", "jigsaw"])("generate --variant %s can be resumed", async (variant) => {
  const args = ["generate", "--variant", variant, "--size", "4", "--seed", "1", "-n", "2"];
  const output = path(variant);
  expect((await coverdance([...args, "-o", output, "--resume"])).status).toBe(0);
  expect(read(output)).toBe((await coverdance(args)).stdout);
});

test("a resumable generate begins to write, however many are wanted", async () => {
  const output = path("endless");
  const { child, ended } = start([
    "generate",
    "--seed",
    "1",
    "-n",
    "1e14",
    "--threads",
    "1",
    "-o",
    output,
    "--resume",
  ]);
  await until(() => fs.existsSync(output) && linesOf(read(output)).length > 0);
  child.kill("SIGINT");
  expect((await ended).status).toBe(130);
});

// A large record goes straight to a thread that it may block.
test.each([0, 3 << 20])(
  "Ctrl-C among an estimate's probes leaves the lower bound (%i)",
  async (padding) => {
    const [input, output] = [path(`endless${padding}.dlx`), path(`estimate${padding}`)];
    fs.writeFileSync(input, `| ${"-".repeat(60)}\n`.repeat(padding / 64) + queensText(30));
    const args = ["count", input, "--estimate", "--probes", "1e12", "-o", output, "--resume"];
    const { child, ended } = start(args);
    await until(
      () =>
        fs.existsSync(`${output}.resume`) && read(`${output}.resume`).includes('"stop":"stuck"'),
    );
    child.kill("SIGINT");
    expect([(await ended).status, read(output)]).toEqual([
      130,
      expect.stringMatching(/^[1-9]\d+\+\t.*interrupted\n$/),
    ]);
  },
);

// Under `ulimit -v`, as on a shared cluster.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import {
  bundled,
  CLI,
  column,
  coverdance,
  recordsOf,
  ROOT,
  scratch,
  watch,
} from "../support/command.js";
import { pigeonText } from "../support/covers.js";

const { write } = scratch();
const [puzzle] = bundled("named");

/** Runs Node in a shell that has the limit. `redirection` may name `$PUZZLES`, a file of one puzzle. */
function limited(gibibytes, args, redirection = "") {
  const script = `ulimit -v ${gibibytes * 2 ** 20}; exec "$@" ${redirection}`;
  const env = { ...process.env, PUZZLES: write("puzzles.txt", puzzle) };
  const { child, ended } = watch(
    spawn("sh", ["-c", script, "sh", process.execPath, ...args], { cwd: ROOT, env }),
  );
  return { child, ended: ended.then((end) => ({ ...end, signal: child.signalCode })) };
}

describe.runIf(process.platform === "linux")("with a limited address space", () => {
  test("the command reads standard input, and gives its usual output and status", async () => {
    const input = `${puzzle}\n${".".repeat(81)}\n`;
    const args = ["check", "--cross-check", "--quiet", "--threads", "1"];
    const { child, ended } = limited(2, [CLI, ...args]);
    child.stdin.end(input);
    const usual = await coverdance(args, input);
    expect(column(usual.stdout)).toEqual(["unique", "multiple"]);
    expect(await ended).toMatchObject({ ...usual, status: 1 });
  });

  test("only as many worker threads start as fit", { tags: "slow" }, async () => {
    // Large enough to go to them at once.
    const many = write("many.txt", `${bundled("sudoku")[0]}\n`.repeat(310_000));
    const { ended } = limited(3, [CLI, "check", many, "--only", "none", "--threads", "64"]);
    expect(await ended).toMatchObject({ status: 0, stderr: expect.stringMatching(/310,000/) });
  });

  test("bench gives a row only for threads that it could use", async () => {
    const flags = "--threads 1,8 --engine dlx --runs 1 --time 0.001 --format jsonl".split(" ");
    const { stdout } = await limited(2, [CLI, "bench", puzzle, ...flags]).ended;
    expect(recordsOf(stdout).map(({ threads }) => threads)).toEqual([1]);
  });

  test("an input may be a further descriptor", async () => {
    const { stdout } = await limited(2, [CLI, "check", "/dev/fd/7"], '7<"$PUZZLES"').ended;
    expect(column(stdout)).toEqual(["unique"]);
  });

  // The output closes only once no process holds it, so an orphan would leave these waiting.
  test.each([
    ["SIGINT", { status: 130 }],
    ["SIGTERM", { status: 143 }],
    ["SIGKILL", { signal: "SIGKILL" }],
  ] as const)("%s ends an endless run", async (signal, end) => {
    const blank = write("blank.txt", `${puzzle}\n${".".repeat(81)}\n`);
    const { child, ended } = limited(2, [CLI, "count", blank, "--engine", "dlx", "--threads", "1"]);
    await Promise.race([once(child.stdout, "data"), ended]);
    child.kill(signal);
    expect(await ended).toMatchObject(end);
  });

  test("the library names the flag, and works with it", async () => {
    const program = `try { console.log(require("./dist/index.js").check("${puzzle}").verdict) }
      catch (error) { console.log(error.name, error.message) }`;
    const [without, withFlag] = await Promise.all([
      limited(8, ["-e", program]).ended,
      limited(8, ["--disable-wasm-trap-handler", "-e", program]).ended,
    ]);
    expect(without.stdout).toMatch(/^InputError out of memory.*--disable-wasm-trap-handler/);
    expect(without.stdout).not.toMatch(/SIMD/);
    expect(withFlag.stdout).toBe("unique\n");
  });
});

describe("an engine that is refused more memory as it searches says so", () => {
  const capped = async (pages, args) => {
    const child = spawn(process.execPath, [`--wasm-max-mem-pages=${pages}`, CLI, ...args]);
    const { status, stdout, stderr } = await watch(child).ended;
    return { status, text: stdout + stderr };
  };

  test("learn", async () => {
    const file = write("pigeons.dlx", pigeonText(12));
    const { status, text } = await capped(2, ["check", file, "--engine", "learn"]);
    expect(text).toMatch(/pigeons.dlx.*out of memory.*fewer threads/);
    expect(status).toBe(2);
  });

  test("sweep", async () => {
    const file = write("blank16.txt", ".".repeat(256));
    const { text } = await capped(64, ["count", file, "--engine", "sweep"]);
    expect(text).toMatch(/the sweep stopped: out of memory/);
  });
});

// Runs the built command, as a user would.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(ROOT, "dist/cli.cjs");

export function start(args: string[], options = {}) {
  return watch(spawn(process.execPath, [CLI, ...args], { cwd: ROOT, ...options }));
}

/** A running command. `seen` waits for some output, and `ended` for its exit. */
export function watch(child: ChildProcessWithoutNullStreams) {
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  }
  child.stdin.on("error", () => {});
  const ended = new Promise<{ status: number; stdout: string; stderr: string }>((resolve) =>
    child.on("close", (status) => resolve({ status, ...output })),
  );
  const seen = (name: "stdout" | "stderr", pattern: RegExp) =>
    new Promise<void>((resolve, reject) => {
      const look = () => pattern.test(output[name]) && resolve();
      child[name].on("data", look);
      look();
      void ended.then(() => reject(new Error(`ended without ${pattern}: ${output.stderr}`)));
    });
  return { child, ended, seen };
}

export function coverdance(args: string[], input: string | Uint8Array = "", options = {}) {
  const { child, ended } = start(args, options);
  child.stdin.end(input);
  return ended;
}

export const linesOf = (text: string) => text.split(/\r?\n/).filter(Boolean);
export const column = (text: string, index = 0) => linesOf(text).map((l) => l.split("\t")[index]);
export const recordsOf = (text: string) => linesOf(text).map((line) => JSON.parse(line));

/** The puzzles of a bundled list, without their notes. */
export function bundled(name: string) {
  const lines = linesOf(readFileSync(join(ROOT, "corpus", `${name}.txt`), "utf8"));
  return lines.filter((line) => !/^#( |$)/.test(line)).map((line) => line.split(/\s/)[0]);
}

/** A folder that lasts for one test file. Call it at the top of the file. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "coverdance-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name: string) => join(folder, name);
  const write = (name: string, contents: string | Uint8Array) => {
    writeFileSync(path(name), contents);
    return path(name);
  };
  return { folder, path, write };
}

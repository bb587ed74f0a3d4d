// The manual's examples run as written.
//
//   console        each `$ command` must print the lines below it, in which … stands for anything.
//                  The figures of `bench` are one machine's, so any others may stand in their place
//   shell-session  the same, on a terminal
//   js             must pass `tsc --strict` as TypeScript, run, and print what the comment after each console.log says
//   sh             set-up that is not run here
import { execFile } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, ROOT, scratch } from "./support/command.js";
import { preloading } from "./support/long-runs.js";

const { path } = scratch();
const pages = readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`)
  .concat("README.md", "corpus/README.md");

/** A folder like a user's project: the package installed, with its corpus at hand. */
function project(name: string) {
  const folder = path(name.replaceAll("/", "-"));
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  symlinkSync(ROOT, join(folder, "node_modules/coverdance"));
  symlinkSync(join(ROOT, "corpus"), join(folder, "corpus"));
  const script = `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`;
  writeFileSync(join(folder, "node_modules/.bin/coverdance"), script, { mode: 0o755 });
  const PATH = `${folder}/node_modules/.bin:${process.env.PATH}`;
  const run = (command: string, { env } = process) =>
    new Promise<{ status; stdout: string; stderr: string }>((resolve) =>
      execFile(
        "sh",
        ["-c", command],
        { cwd: folder, env: { ...env, PATH } },
        (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
      ),
    );
  return { folder, run };
}

const patternOf = (text: string) =>
  new RegExp(
    `^${text
      .trimEnd()
      .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
      .replaceAll("…", ".*")}$`,
    "s",
  );

const ON_TERMINAL = preloading("test/cli/as-terminal.cjs", { NO_COLOR: "1" });

const withoutFigures = (text: string) => text.replace(/ +±?\d[\d,.]*/g, " 0").replace(/ +/g, " ");

const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, "")
    .replaceAll(" ", "-");

function leadsSomewhere(page: string, link: string) {
  const [file, anchor] = link.split("#");
  const target = join(ROOT, file ? join(dirname(page), file) : page);
  if (!existsSync(target)) return false;
  if (!anchor) return true;
  const headings = [...readFileSync(target, "utf8").matchAll(/^#+ (.*)/gm)];
  return headings.some(([, heading]) => anchorOf(heading) === anchor);
}

describe.each(pages)("%s", (page) => {
  const text = readFileSync(join(ROOT, page), "utf8");
  const blocks = [...text.matchAll(/^```([\w-]+)\n(.*?)^```/gms)];

  test("its links lead somewhere", () => {
    const links = [...text.matchAll(/\]\((?!https?:)([^)]+)\)/g)].map((match) => match[1]);
    expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
  });

  const programs = blocks.filter(([, language]) => language === "js").map((block) => block[2]);
  const steps = blocks
    .filter(([, language]) => ["console", "shell-session"].includes(language))
    .flatMap(([, language, session]) =>
      session
        .split(/^\$ /m)
        .slice(1)
        .map((step) => [language, ...step.split("\n")]),
    );
  if (steps.length + programs.length === 0) return;

  test("its examples print what it says", { tags: "slow" }, async () => {
    const { folder, run } = project(page);
    for (const [language, command, ...expected] of steps) {
      const { status, stdout, stderr } = await run(
        command,
        language === "console" ? process : ON_TERMINAL,
      );
      // Status 1 reports findings, which examples may well have.
      expect(status, `${command}\n${stderr}`).toBeLessThan(2);
      const printed = stdout || (expected.join("") && stderr);
      const plain = command.startsWith("coverdance bench") ? withoutFigures : String;
      expect(plain(printed.trimEnd()), `${command}\n${stderr}`).toMatch(
        patternOf(plain(expected.join("\n"))),
      );
    }
    for (const program of programs) {
      writeFileSync(join(folder, "example.mjs"), program);
      const { status, stdout, stderr } = await run(`"${process.execPath}" example.mjs`);
      expect(status, stderr).toBe(0);
      const promised = [...program.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(
        (match) => match[1],
      );
      expect(stdout.split("\n")).toEqual(expect.arrayContaining(promised));
    }
  });

  if (programs.length === 0) return;

  test("its programs are strict TypeScript", { tags: "slow" }, async () => {
    const { folder, run } = project(`${page}-types`);
    programs.forEach((program, i) => writeFileSync(join(folder, `${i + 1}.mts`), program));
    const node = `--types node --typeRoots "${ROOT}/node_modules/@types"`;
    const tsc = `"${ROOT}/node_modules/.bin/tsc" --strict --noEmit --module nodenext ${node}`;
    expect(await run(`${tsc} *.mts`)).toEqual({ status: 0, stdout: "", stderr: "" });
  });
});

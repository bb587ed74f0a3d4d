import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { coverdance, recordsOf, scratch, start } from "../support/command.js";
import { cellsIn, textsIn } from "../support/pictures.js";
import { CLASHING, EASTER_MONSTER, HILLSIDE } from "../support/samples.js";

const { path, write } = scratch();
const read = (name) => readFileSync(path(name), "utf8");
const titlesIn = (text) =>
  Array.from(text.matchAll(/(?:<title>9×9 Sudoku: |<p dir="auto">)(.*?)</g), (m) => m[1]);
const numbered = (count) => Array.from({ length: count }, (_, i) => `${EASTER_MONSTER} no. ${i}\n`);

it("shows the solution and the differences that check gives", async () => {
  const [checked] = recordsOf((await coverdance(["check", "--format", "jsonl"], HILLSIDE)).stdout);
  const { status, stdout } = await coverdance(["draw", "--solution", "--differences"], HILLSIDE);
  expect(status).toBe(0);
  expect(cellsIn(stdout, "differs")).toEqual(checked.differs);
  const shown = Object.values(textsIn(stdout, "solved")).map((text) => text[0]);
  expect(shown).toEqual(Array.from(checked.solutions[0]).filter((_, i) => HILLSIDE[i] === "."));
  expect(stdout).toContain("Several solutions");
});

it.each(["all.svg", "all.html"])(
  "draws every puzzle into %s, and reports the rest",
  async (name) => {
    const input = `${EASTER_MONSTER} first\n${HILLSIDE.slice(1)}\n${HILLSIDE} last\n`;
    const { status, stderr } = await coverdance(["draw", "-o", path(name)], input);
    expect([status, titlesIn(read(name))]).toEqual([1, ["first", "last"]]);
    expect(stderr).toMatch(/line 2: 80 cells.*\ndrew 2 puzzles/);
    expect(read(name)).toMatch(
      name.endsWith("svg") ? /^<svg.*<\/svg>\n$/s : /^<!doc.*<\/html>\n$/s,
    );
  },
);

it("writes one file each to a folder", async () => {
  await coverdance(["draw", "-o", path("each/")], numbered(2).join(""));
  expect(readdirSync(path("each"))).toEqual(["1.svg", "2.svg"]);
  expect(titlesIn(read("each/2.svg"))).toEqual(["no. 1"]);
});

it("refuses too many for one SVG, which a booklet takes in order", { tags: "slow" }, async () => {
  const input = numbered(101).join("");
  const { status, stderr } = await coverdance(["draw", "-o", path("many.svg")], input);
  expect([status, existsSync(path("many.svg"))]).toEqual([2, false]);
  expect(stderr).toMatch(/at most 100.*FILE\.html/);
  const booklet = await coverdance(["draw", "--format", "html"], input);
  expect(titlesIn(booklet.stdout)).toEqual(numbered(101).map((_, i) => `no. ${i}`));
});

it("says so when there is no solution to show", async () => {
  const none = await coverdance(["draw", "--solution"], CLASHING);
  expect([none.status, none.stdout.includes("No solution")]).toEqual([1, true]);
  expect(none.stderr).toContain("line 1: no solution: r1c1 and r1c2");
  const cut = await coverdance(["draw", "--solution", "--max-nodes", "1"], EASTER_MONSTER);
  expect([cut.status, cut.stdout.includes("Undecided")]).toEqual([1, true]);
});

it("goes on past a matrix that is too large", async () => {
  const large = write("large.dlx", `a\n${"a\n".repeat(2501)}`);
  const { status, stdout, stderr } = await coverdance(["draw", large, "-"], numbered(1)[0]);
  expect([status, titlesIn(stdout)]).toEqual([2, ["no. 0"]]);
  expect(stderr).toMatch(/large\.dlx.*at most 250 items/);
});

it("overwrites no input, and nothing when it has no picture", async () => {
  const input = write("input.svg", EASTER_MONSTER);
  expect((await coverdance(["draw", input, "-o", input])).status).toBe(2);
  expect((await coverdance(["draw", "-o", input], "no puzzle here")).status).toBe(2);
  expect(read("input.svg")).toBe(EASTER_MONSTER);
  const png = await coverdance(["draw", "-o", path("a.png")], EASTER_MONSTER);
  expect([png.status, png.stderr.includes(".svg or .html")]).toEqual([2, true]);
});

it("ends the booklet properly at Ctrl-C", async () => {
  const { child, seen, ended } = start(["draw", "--format", "html"]);
  child.stdin.write(numbered(8).join(""));
  await seen("stdout", /no\. 2/);
  child.kill("SIGINT");
  const { status, stdout } = await ended;
  expect([status, titlesIn(stdout).length]).toEqual([130, 8]);
  expect(stdout).toMatch(/<\/body>\n<\/html>\n$/);
});

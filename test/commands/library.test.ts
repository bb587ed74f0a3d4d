// What the library's functions get from their commands' tables.
import { expect, test, vi } from "vitest";
import { batch, check, count, draw, exactCover, solutions, UsageError } from "../../src/index.js";
import { coverdance } from "../support/command.js";
import { EMPTY, HILLSIDE } from "../support/samples.js";

test.each([
  [{}, []],
  [{ solution: true }, ["--solution"]],
  [{ differences: true }, ["--differences"]],
])("draw with %j gives the command's picture", async (options, flags) => {
  const { stdout } = await coverdance(["draw", ...flags], HILLSIDE);
  expect(stdout).toMatch(/^<svg/);
  expect(draw(HILLSIDE, options).svg).toBe(stdout);
});

test("draw takes a built problem, and gives a reason in place of a picture", () => {
  expect(draw(exactCover({ primary: ["a"], options: [["a"]] })).svg).toMatch(/^<svg/);
  expect(draw("no puzzle")).toMatchObject({ verdict: "invalid", reason: expect.any(String) });
  expect(draw("no puzzle")).not.toHaveProperty("svg");
  expect(() => draw(HILLSIDE, { booklet: true } as object)).toThrow(UsageError);
});

test("an error names the option in the library, and the flag in the command", async () => {
  expect(() => count(EMPTY, { probes: 9 })).toThrow(/^probes is for an estimate; add estimate$/);
  expect(() => check(EMPTY, { engine: "str8ts" })).toThrow(/^engine: "str8ts" takes only/);
  await expect(batch("check", EMPTY, { engine: "str8ts" })).rejects.toThrow(
    'line 1: engine: "str8ts"',
  );
  expect((await coverdance(["count", EMPTY, "--probes", "9"])).stderr).toContain(
    "--probes is for an estimate; add --estimate",
  );
  expect((await coverdance(["check", EMPTY, "--engine", "str8ts"])).stderr).toContain(
    "line 1: --engine str8ts takes only",
  );
});

test("the time that a caller spends between solutions is not the search's", () => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const grids = [];
  for (const grid of solutions(EMPTY, { limit: 5, timeoutMs: 10 })) now = 100 * grids.push(grid);
  expect(grids).toHaveLength(5);
});

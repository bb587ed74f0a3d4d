import { afterEach, expect, test, vi } from "vitest";
import { check, count, EngineError, solve } from "../../src/index.js";
import { ENGINES } from "../../src/engine/index.js";
import { bundled } from "../support/command.js";
import { EASTER_MONSTER, HILLSIDE, IMPOSSIBLE, queensText } from "../support/samples.js";

afterEach(() => vi.restoreAllMocks());

function breakDancingLinks(damage) {
  const open = ENGINES.dlx.open.bind(ENGINES.dlx);
  vi.spyOn(ENGINES.dlx, "open").mockImplementation((puzzle, shared) => {
    const search = open(puzzle, shared);
    return Object.assign(search, damage(search.advance.bind(search), search.solution.bind(search)));
  });
}

test("engines that agree give the plain answer", () => {
  for (const puzzle of [EASTER_MONSTER, HILLSIDE, IMPOSSIBLE, bundled("str8ts")[0]]) {
    expect(check(puzzle, { crossCheck: true })).toEqual(check(puzzle));
  }
  expect(count(queensText(8), { kind: "cover", crossCheck: true }).count).toBe(92n);
});

test("a wrong count is caught", () => {
  breakDancingLinks((advance) => ({ advance: (...args) => ({ ...advance(...args), found: 0 }) }));
  expect(() => count(HILLSIDE, { crossCheck: true })).toThrow(
    new EngineError("the engines lanes and dlx disagree: they count 1905 and 0"),
  );
});

test("a wrong solution is caught", () => {
  breakDancingLinks((_, solution) => ({ solution: () => solution().toReversed() }));
  expect(() => solve(EASTER_MONSTER, { crossCheck: true })).toThrow(/a solution breaks the rules/);
});

test("where only Dancing Links fits, the options that need bits say so", () => {
  const twice = "2|a\na\na\n";
  expect(count(twice, { kind: "cover" }).count).toBe(1n);
  for (const options of [{ engine: "bits" }, { crossCheck: true }] as const) {
    expect(() => count(twice, { kind: "cover", ...options })).toThrow(/only Dancing Links fits/);
  }
});

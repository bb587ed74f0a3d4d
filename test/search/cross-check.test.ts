import { afterEach, expect, test, vi } from "vitest";
import { check, count, EngineError, solve } from "../../src/index.js";
import { ENGINES } from "../../src/engines/index.js";
import { bundled } from "../support/command.js";
import { dominoText } from "../support/covers.js";
import { EASTER_MONSTER, HARD1, HILLSIDE, IMPOSSIBLE, queensText } from "../support/samples.js";

afterEach(() => vi.restoreAllMocks());

function breakDancingLinks(damage) {
  const open = ENGINES.dlx.open.bind(ENGINES.dlx);
  vi.spyOn(ENGINES.dlx, "open").mockImplementation((puzzle, shared) => {
    const search = open(puzzle, shared);
    return Object.assign(search, damage(search.advance.bind(search), search.solution.bind(search)));
  });
}

/** Makes a counting engine find one solution too many. */
function miscount(name, when) {
  const open = ENGINES[name].open.bind(ENGINES[name]);
  vi.spyOn(ENGINES[name], "open").mockImplementation((puzzle, work, isShuffled) => {
    const counter = open(puzzle, work, isShuffled);
    const advance = counter.advance.bind(counter);
    counter.advance = (nodes) => {
      const outcome = advance(nodes);
      return { ...outcome, found: outcome.found + BigInt(outcome.done && when(isShuffled)) };
    };
    return counter;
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

test("where no other walk fits, the sweep checks Dancing Links", () => {
  const run = () => count("2|a\na\na\na\n", { kind: "cover", crossCheck: true });
  expect(run()).toMatchObject({ count: 3n, exact: true });
  miscount("sweep", () => true);
  expect(run).toThrow("the engines dlx and sweep disagree: they count 3 and 4");
});

test("a counting engine is held to a walk where that can end", () => {
  const run = () => count(HILLSIDE, { engine: "bands", crossCheck: true });
  expect(run()).toMatchObject({ count: 1905n, exact: true });
  miscount("bands", () => true);
  expect(run).toThrow("the engines bands and dlx disagree: they count 1906 and 1905");
});

test.each([
  ["bands", HARD1, {}],
  ["sweep", dominoText(12, 12), { kind: "cover" }],
  ["sweep", dominoText(14, 14, [0, 195]), { kind: "cover" }],
] as const)(
  "and otherwise to %s on a shuffled copy (%#)",
  { tags: "slow" },
  (engine, puzzle, options) => {
    miscount(engine, (isShuffled) => isShuffled);
    expect(() => count(puzzle, { ...options, crossCheck: true })).toThrow(
      `the engines ${engine} and ${engine} on a shuffled copy disagree`,
    );
  },
);

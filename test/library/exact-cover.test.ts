import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { expect, test } from "vitest";
import { check, count, exactCover, exactCoverOfMatrix, solutions, solve } from "../../src/index.js";
import { linesOf, ROOT } from "../support/command.js";

const optionsOf = (...lists) => lists.map((items, data) => ({ items, data }));

test("solutions come back as the caller's own data", () => {
  const [left, right] = [{ side: "left" }, { side: "right" }];
  const problem = exactCover({
    primary: ["a", "b"],
    secondary: ["x"],
    options: [
      { items: ["x"], data: null },
      { items: ["a"], data: left },
      { items: ["b", "x"], data: right },
    ],
  });
  expect(check(problem)).toMatchObject({ kind: "cover", verdict: "unique" });
  expect(solve(problem).solutions[0][0]).toBe(left);
  expect([...solutions(problem)]).toEqual([[left, right]]);
});

test("options that agree on a colour share an item", () => {
  const paint = (color) => ({ name: "x", color });
  const options = optionsOf(["a", paint("red")], ["b", paint("red")], ["b", paint(0)], ["b", "x"]);
  expect([...solutions(exactCover({ primary: ["a", "b"], secondary: ["x"], options }))]).toEqual([
    [0, 1],
  ]);
});

test("an item may be covered a range of times", () => {
  const options = optionsOf([1], [1], [1], [1]);
  expect(count(exactCover({ primary: [{ name: 1, min: 2 }], options })).count).toBe(6n);
  expect(count(exactCover({ primary: [{ name: 1, min: 0, max: 3 }], options })).count).toBe(15n);
});

test.each(["auto", "dlx", "sweep"])("max may be Infinity, with the engine %s", (engine) => {
  const atLeast = (min) =>
    exactCover({ primary: [{ name: 1, min, max: Infinity }], options: [[1], [1], [1], [1]] });
  expect([0, 1, 4, 5].map((min) => count(atLeast(min), { engine }).count)).toEqual([
    16n,
    15n,
    1n,
    0n,
  ]);
});

test("an option that is a plain list has its index as its data", () => {
  const options = [
    ["x"],
    ["a", { name: "x", color: 1 }],
    { items: ["b"], data: "own" },
    ["b", "x"],
  ];
  expect(check(exactCover({ primary: ["a", "b"], secondary: ["x"], options })).solutions).toEqual([
    [1, "own"],
  ]);
});

test("a matrix gives row indexes", () => {
  const rows = [
    [1, 0, 1],
    [0, 1, 1],
    [0, 1, 0],
  ];
  expect([...solutions(exactCoverOfMatrix(rows))]).toEqual([[0, 2]]);
  expect(count(exactCoverOfMatrix(rows, { secondary: [0] })).count).toBe(2n);
});

test.each([
  [
    () => exactCover({ primary: ["a"], options: optionsOf(["a"], ["b"]) }),
    'options[1]: "b" is not among the items',
  ],
  [() => exactCover({ primary: "ab", options: [] }), "primary must be a list"],
  [() => exactCover({ primary: ["a"], options: ["a"] }), "options[0]: items must be a list"],
  [() => exactCover({ primary: ["a"], options: [["a"], ["b"]] }), 'options[1]: "b" is not among'],
  [
    () => exactCover({ primary: [{ name: "a", min: Infinity }], options: [] }),
    "give whole numbers",
  ],
  [() => exactCoverOfMatrix([[1, 2]]), "row 0, column 1 is neither 0 nor 1"],
  [() => exactCoverOfMatrix([[1, 0], [1]]), "row 1 has 1 entries, but row 0 has 2"],
  [() => exactCover({ primary: ["a"], secundary: ["b"], options: [] }), 'unknown key "secundary"'],
  [() => exactCover({ primary: [{ name: "a", min: 1, most: 2 }], options: [] }), 'key "most"'],
  [() => exactCover({ primary: ["a"], options: [{ items: ["a"], price: 2 }] }), 'key "price"'],
  [
    () =>
      exactCover({
        primary: ["a"],
        secondary: ["b"],
        options: [{ items: ["a", { name: "b", colour: 1 }] }],
      }),
    'options[0]: an item has the unknown key "colour"; use name, color',
  ],
  [() => exactCoverOfMatrix([[1]], { optional: [0] }), 'unknown key "optional"'],
  [() => exactCoverOfMatrix([[1, 2]]), "row 0, column 1 is neither 0 nor 1"],
  [() => exactCoverOfMatrix([[1]], { secondary: [3] }), "the matrix has no column 3"],
])("a malformed problem is refused: %#", (build, message) => expect(build).toThrow(message));

test("a solution may be 100,000 options deep", () => {
  const primary = [...Array(100_000).keys()];
  const problem = exactCover({
    primary,
    options: primary.map((item) => ({ items: [item], data: item })),
  });
  expect(check(problem)).toMatchObject({ verdict: "unique", solutions: [primary] });
});

test.each([
  ["queens", "92 solutions"],
  ["pentominoes", "8 solutions"],
  ["orthogonal-squares", "6912 solutions"],
  ["langford", "41312432"],
])("the example %s prints %s", { tags: "slow" }, (name, line) => {
  const output = execFileSync(process.execPath, ["--import", "tsx", `examples/${name}.ts`], {
    cwd: ROOT,
    encoding: "utf8",
  });
  expect(linesOf(output)).toContain(line);
});

const ASK_ALL = `
  const { parentPort, workerData } = require("node:worker_threads");
  parentPort.once("message", async (problem) => {
    const [main, small, node] = await Promise.all(workerData.map((url) => import(url)));
    const copy = () => structuredClone(problem);
    const found = [main, small].flatMap(({ check, solve, solutions }) => [
      check(copy()).solutions,
      solve(copy(), { all: true }).solutions,
      [...solutions(copy())],
    ]);
    found.push((await main.batch("check", [copy()]))[0].solutions);
    for await (const { solutions } of node.stream("check", [copy()])) found.push(solutions);
    parentPort.postMessage({ found, counts: [main, small].map(({ count }) => count(copy()).count), problem });
  });
`;

test("a built problem can be sent to a worker, and back", async () => {
  const options = [
    { items: ["x"], data: "dropped" },
    { items: ["a", { name: "x", color: 1 }], data: { side: "left" } },
    { items: ["b", { name: "x", color: 2 }], data: "other" },
    { items: ["b", { name: "x", color: 1 }], data: "right" },
  ];
  const entries = ["index", "cover", "node"].map((name) => join(ROOT, `dist/${name}.js`));
  const workerData = entries.map((path) => pathToFileURL(path).href);
  const worker = new Worker(ASK_ALL, { eval: true, workerData });
  worker.postMessage(exactCover({ primary: ["a", "b"], secondary: ["x"], options }));
  const [{ found, counts, problem }] = await once(worker, "message");
  await worker.terminate();
  const expected = [[{ side: "left" }, "right"]];
  expect(found).toEqual(Array(8).fill(expected));
  expect(counts).toEqual([1n, 1n]);
  expect(check(problem).solutions).toEqual(expected);
});

test("a built problem that has been through JSON is refused", () => {
  const problem = JSON.parse(JSON.stringify(exactCoverOfMatrix([[1]])));
  expect(check(problem).verdict).toBe("invalid");
});

import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { check, count, type PackingPuzzle, solutions, solve } from "../../../src/index.js";
import { readPuzzle } from "../../../src/read/read.js";
import { column } from "../../support/command.js";
import { runAll, textSource, unrulyExecutor } from "../../support/runs.js";
import { type Layers, oracleCounts, type OraclePiece } from "./oracle.js";

const layersOf = (text: string): Layers => text.split("|").map((layer) => layer.split("/"));
const packing = (board, pieces, more = {}): PackingPuzzle => ({
  kind: "packing",
  board,
  pieces,
  ...more,
});
const counts = (puzzle, options = {}) =>
  [false, true].map((distinct) => Number(count(puzzle, { ...options, distinct }).count));

const HOLED = layersOf("########/########/########/###..###/###..###/########/########/########");
const DOMINOES = [{ shape: ["##"], count: [0, 99] }];

test.each([
  ["3x20", "pentominoes", 8, 2],
  [HOLED, "pentominoes", 520, 65],
  ["3x3x3", "soma", 11_520, 240],
  ["6x6", DOMINOES, 6728, 930],
])("the published counts of %j with %j", (board, pieces, all, distinct) => {
  expect(counts(packing(board, pieces))).toEqual([all, distinct]);
});

test.each([
  ["6x10", 9356, 2339],
  ["2x3x10", 96, 12],
  ["2x5x6", 2112, 264],
])("the pentominoes in %s", { tags: "slow" }, (board, all, distinct) => {
  expect(counts(packing(board, "pentominoes"))).toEqual([all, distinct]);
});

const FLAT = [
  "#",
  "##",
  "###",
  "##/#.",
  "##/##",
  "###/#..",
  "###/..#",
  "##./.##",
  ".##/##.",
  "###/.#.",
];
const SOLID = ["##/#.|.#/..", "##/#.|../#.", "##/#.|#./.."];
const FLAT_BOARDS = [
  "###/###/###",
  "####/####",
  "###/#.#/###",
  ".##./####/.##.",
  "###./.###",
  "##./###/.##",
  ".../.##/.##",
  "#####",
  "####/###./#...",
];
const SOLID_BOARDS = [
  "##/##|##/##",
  "###/###|.#./.#.",
  "###|###|###",
  "##/##|##/#.",
  "##./.#.|.#./.##",
  "###/#..|##./#..",
];
const COUNTS: [number, number][] = [
  [1, 1],
  [1, 1],
  [1, 1],
  [2, 2],
  [0, 1],
  [0, 9],
  [1, 2],
  [0, 0],
];

function puzzles(boards: string[], shapes: string[], flips: boolean[]) {
  const piece = fc.record({
    shape: fc.constantFrom(...shapes).map(layersOf),
    count: fc.constantFrom(...COUNTS),
    flip: fc.constantFrom(...flips),
  });
  // A mirror image beside a piece lets reflections count, and single cells let most boards be filled.
  const mirrored = (own: OraclePiece): OraclePiece => ({
    ...own,
    shape: own.shape.map((rows) => rows.map((row) => Array.from(row).reverse().join(""))),
  });
  const pieces = fc
    .tuple(fc.array(piece, { minLength: 1, maxLength: 3 }), fc.boolean(), fc.nat(3))
    .map(([own, hasImage, cells]): OraclePiece[] => [
      ...own,
      ...(hasImage ? [mirrored(own[0])] : []),
      ...(cells > 0 ? [{ shape: [["#"]], count: [0, cells] as [number, number], flip: true }] : []),
    ]);
  return fc.tuple(fc.constantFrom(...boards).map(layersOf), pieces);
}

const RANDOM = fc.oneof(
  puzzles(FLAT_BOARDS, FLAT, [true, false]),
  puzzles(SOLID_BOARDS, [...FLAT.slice(1, 6), ...SOLID], [true]),
);

function expectOracle([board, pieces]: [Layers, OraclePiece[]]) {
  const { all, distinct } = oracleCounts(board, pieces);
  const puzzle = packing(board, pieces);
  expect(counts(puzzle, { crossCheck: true })).toEqual([all, distinct]);
  const [listed, few] = [false, true].map((distinct) => [...solutions(puzzle, { distinct })]);
  const texts = new Set(listed);
  expect([listed.length, texts.size, new Set(few).size]).toEqual([all, all, distinct]);
  expect(few.filter((text) => !texts.has(text))).toEqual([]);
}

test("counts and lists are those of brute force", () => {
  fc.assert(fc.property(RANDOM, expectOracle), { numRuns: 25 });
});

test("so are those of many more puzzles", { tags: "slow" }, () => {
  fc.assert(fc.property(RANDOM, expectOracle), { numRuns: 400 });
});

const once = (shape: string, flip = true): OraclePiece => ({
  shape: layersOf(shape),
  count: [1, 1],
  flip,
});

test.each([
  ["a screw with no image", "##/##|##/##", [once(SOLID[0]), once("##/#."), once("#")]],
  ["two screws of one hand", "##/##|##/##", [once(SOLID[0]), once(SOLID[0])]],
  [
    "a piece with no copies",
    "##/##|##/##",
    [0, 0, 1].map((hand, i): OraclePiece => ({
      ...once(SOLID[hand]),
      count: [0, i === 1 ? 0 : 9],
    })),
  ],
  ["screws of both hands", "###/###|###/###", [once(SOLID[0]), once(SOLID[1]), once("###/#..")]],
  [
    "one-sided pieces",
    "####/####/####",
    [once("###/#..", false), once("###/..#", false), once("##/##")],
  ],
  [
    "pieces that may all be their own images",
    "###/###/###",
    [once("###"), once("###"), once("##"), once("#")],
  ],
])("%s", (_, board, pieces) => expectOracle([layersOf(board), pieces]));

test("a count searches less by symmetry", () => {
  const soma = packing("3x3x3", "soma");
  const [short, whole] = [undefined, 20_000].map((limit) => count(soma, { limit, stats: true }));
  expect(short.count).toBe(whole.count);
  expect(short.nodes).toBeLessThan(whole.nodes / 8);
});

test.each([
  [{}, "520"],
  [{ distinct: true }, "65"],
])("a count with %j is the same in slices on several threads", async (options, expected) => {
  const spec = { command: "count", options, output: { format: "text" } };
  const source = textSource(JSON.stringify(packing(HOLED, "pentominoes")));
  const executor = unrulyExecutor(3, 0);
  expect(column((await runAll(spec, source, executor)).text)).toEqual([expected]);
  expect(executor.tasks.length).toBeGreaterThan(1);
});

test("copies that touch have different letters", () => {
  const puzzle = packing(["##.", "###", "..#"], [{ name: "domino", shape: "1x2", count: 3 }]);
  expect(solve(puzzle, { all: true }).solutions.sort()).toEqual(["dD./dDd/..d", "dd./DDd/..d"]);
});

test("a seed varies the solution, and a limit counts distinct ones", () => {
  const soma = packing("3x3x3", "soma");
  const found = [1, 2, 1].map((seed) => solve(soma, { seed }).solutions[0]);
  expect([found[0] === found[1], found[0] === found[2]]).toEqual([false, true]);
  expect(solve(soma, { limit: 300, distinct: true }).solutions).toHaveLength(240);
  expect(() => count("1..4..1.2.4..3..", { distinct: true })).toThrow("is for a packing");
});

test.each([
  ["8x8", "pentominoes", "area is 64, but the pieces cover 60"],
  ["3x3", DOMINOES, "area is 9, but no choice of the pieces"],
  ["3x3", [{ shape: "1x2", count: [0, 4] }], "cover at most 8"],
  ["3x3", [{ shape: "1x2", count: [5, 2 ** 50] }], "cover at least 10"],
  ["14x15", "hexominoes", "105 dark and 105 light cells"],
  ["2x30", "pentominoes", "the piece F fits nowhere"],
  [["##.#", "#..#", "..#."], [{ shape: ["##", "#."], count: [0, 2] }], "no piece can cover r1c4"],
])("%j with %j has no solution, and says why", (board, pieces, reason) => {
  expect(check(packing(board, pieces))).toMatchObject({
    verdict: "none",
    reason: expect.stringContaining(reason),
  });
});

test("distinct solutions have a limit", () => {
  const huge = packing("10x10x10", [{ shape: "1x2", count: 500 }]);
  expect(() => count(huge, { distinct: true })).toThrow("too large");
});

test("the options keep their order, on which stored searches depend", () => {
  const digests = [packing("3x3x3", "soma"), packing("4x4", DOMINOES)].map((fields) => {
    const { puzzle } = readPuzzle(fields, {});
    const texts = [puzzle, puzzle.distinct()].map((own) => own.encode().problem.entries.join());
    return createHash("sha1").update(texts.join()).digest("hex").slice(0, 8);
  });
  expect(digests).toMatchInlineSnapshot(`
    [
      "bde159ff",
      "4aa0f172",
    ]
  `);
});

test("the rule checker holds shapes, sides and counts", () => {
  const accepts = (pieces, solution) =>
    readPuzzle(packing("2x3", pieces), {}).puzzle.accepts(solution);
  const pieces = (flip) => [{ shape: ["###", "#.."], flip }, { shape: "1x2" }];
  const [ell, jay] = [
    [0, 0, 0, 0, 1, 1],
    [0, 0, 0, 1, 1, 0],
  ];
  expect([ell, jay].map((solution) => accepts(pieces(false), solution))).toEqual([true, false]);
  const others = [jay, [0, 0, 0, 1, 0, 1], [0, 0, 0, 0, 1], [1, 63, 125, 1, 63, 125]];
  expect(others.map((solution) => accepts(pieces(true), solution))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

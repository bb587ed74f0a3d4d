import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import {
  batch,
  check,
  count,
  exactCover,
  exactCoverOfMatrix,
  generate,
  solve,
  UsageError,
} from "../../src/index.js";
import { stream } from "../../src/node.js";
import { bundled, scratch } from "../support/command.js";
import {
  CLASHING,
  EASTER_MONSTER,
  EMPTY_4X4,
  HILLSIDE,
  IMPOSSIBLE,
  SMALL_COVER,
} from "../support/samples.js";

const { write } = scratch();
const numbered = (results) => results.map((result, i) => ({ line: i + 1, ...result }));

async function collect(results) {
  const all = [];
  for await (const result of results) all.push(result);
  return all;
}

function queens(n: number) {
  const places = Array.from({ length: n * n }, (_, i) => [Math.floor(i / n), i % n]);
  const options = places.map(([r, c]) => ({
    items: [`r${r}`, `c${c}`, `u${r + c}`, `d${r - c}`],
    data: () => [r, c],
  }));
  const items = (...at) => new Set(options.flatMap(({ items }) => at.map((i) => items[i])));
  return exactCover({ primary: items(0, 1), secondary: items(2, 3), options });
}

const PLAIN = [
  ...bundled("sudoku").slice(0, 40),
  HILLSIDE,
  IMPOSSIBLE,
  CLASHING,
  "5".padEnd(81, "0"),
];
const cells = Array.from(EASTER_MONSTER, (cell) => Number(cell) || 0);
const MIXED = [
  ...PLAIN.slice(0, 30),
  queens(6),
  EASTER_MONSTER.replace(/.{9}/g, "$&\n"),
  cells,
  cells.with(1, NaN),
  { puzzle: EMPTY_4X4, variant: "x" },
  { puzzle: EASTER_MONSTER, solution: "1".repeat(81) },
  generate({ kind: "str8ts", seed: 1 }),
  SMALL_COVER,
  "",
  "cover",
  undefined,
  `${EASTER_MONSTER}\n${HILLSIDE}`,
  exactCoverOfMatrix([
    [0, 0],
    [1, 1],
  ]),
  HILLSIDE,
];

const withoutPlace = (results) =>
  results.map((result) => ({
    ...result,
    ...(result.reason && { reason: result.reason.replace(/^line \d+: /, "") }),
  }));

test.each([
  ["check", check, {}],
  ["count", count, { limit: 3000 }],
  ["solve", solve, {}],
  ["check", check, { variant: "x" }],
])("%s of a list gives what each puzzle does alone", async (command, alone, options) => {
  for (const list of [PLAIN, MIXED]) {
    const expected = withoutPlace(numbered(list.map((puzzle) => alone(puzzle, options))));
    expect(withoutPlace(await batch(command, list, options))).toEqual(expected);
    expect(withoutPlace(await collect(stream(command, list, options)))).toEqual(expected);
  }
});

test("lines count on through a long list, and only keeps each problem's own data", async () => {
  const problems = Array.from({ length: 1500 }, (_, data) =>
    exactCover({ primary: [1], options: data % 2 ? [{ items: [1], data }] : [] }),
  );
  const results = await batch("check", problems, { only: ["unique"] });
  expect(results).toHaveLength(750);
  expect(results.filter(({ line, solutions }) => solutions[0][0] !== line - 1)).toEqual([]);
});

test("built problems run on threads, and report their share", async () => {
  const list = [queens(13), ...MIXED, queens(8)];
  const shares = [];
  const options = {
    engine: "dlx",
    limit: 1e5,
    threads: 2,
    onProgress: ({ share }) => shares.push(share),
  };
  const results = await collect(stream("count", list, options));
  expect([results[0].count, results.at(-1).count, results.length]).toEqual([
    73_712n,
    92n,
    list.length,
  ]);
  expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
});

test("a signal ends the count of a built problem", async () => {
  const options = () => ({ engine: "dlx", signal: AbortSignal.timeout(200) });
  await expect(batch("count", [queens(30)], options())).rejects.toThrow(/timeout/);
  await expect(collect(stream("count", [queens(30)], options()))).rejects.toThrow(/timeout/);
});

test("an empty list has no results", async () => {
  expect([await batch("check", []), await collect(stream("check", []))]).toEqual([[], []]);
});

test("stream takes several files as URLs, bytes or both", async () => {
  const paths = [write("a.txt", EASTER_MONSTER), write("b.txt", HILLSIDE)];
  const urls = paths.map((path) => pathToFileURL(path));
  const results = await collect(stream("check", [...urls, Buffer.from(IMPOSSIBLE)]));
  expect(results.map(({ file, verdict }) => [file, verdict])).toEqual([
    [paths[0], "unique"],
    [paths[1], "multiple"],
    [undefined, "none"],
  ]);
  await expect(collect(stream("check", [pathToFileURL("missing.txt"), urls[1]]))).rejects.toThrow(
    "missing.txt: no such file",
  );
});

test("a string in a list is a puzzle, whether or not it names a file", async () => {
  const real = write("real.txt", EASTER_MONSTER);
  for (const text of [real, pathToFileURL(real).href, "missing.txt"]) {
    for (const list of [[text], [HILLSIDE, text]]) {
      const results = await collect(stream("check", list));
      expect(results).toEqual(await batch("check", list));
      expect(results.at(-1).verdict).toBe("invalid");
    }
  }
});

const FILE = pathToFileURL("corpus/named.txt");

test.each([
  [[FILE, "corpus/named.txt"], /item 1 .* a URL, .* item 2 is not; .*pathToFileURL/],
  [[cells, Buffer.from(HILLSIDE)], /item 2 .* item 1 is not/],
  [[FILE, undefined], /item 1 .* item 2 is not/],
  [[...Array(500).fill(HILLSIDE), new Blob([HILLSIDE])], /item 501 .* item 1 is not/],
  [[new URL("data:,1")], /a URL must begin with file:, not data:/],
])("stream refuses a list that is neither all files nor all puzzles: %#", async (list, message) => {
  const refusal = await collect(stream("check", list)).catch((error) => error);
  expect(refusal).toBeInstanceOf(UsageError);
  expect(refusal.message).toMatch(message);
});

test("stream answers a list of one damaged puzzle, or of one problem's text", async () => {
  expect(await collect(stream("check", [HILLSIDE.slice(1)]))).toMatchObject([
    { verdict: "invalid" },
  ]);
  expect(await collect(stream("count", [SMALL_COVER], { kind: "cover" }))).toMatchObject([
    { count: 1n },
  ]);
});

test("stream names a puzzle that cannot go to a thread, and batch needs no copy", async () => {
  const list = [HILLSIDE, new Proxy(cells, {})];
  await expect(collect(stream("check", list))).rejects.toThrow(UsageError);
  await expect(collect(stream("check", list))).rejects.toThrow("puzzle 2 must be plain data");
  expect((await batch("check", list))[1].verdict).toBe("unique");
});

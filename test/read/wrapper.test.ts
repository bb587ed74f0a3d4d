import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { cutShards } from "../../src/read/shards.js";
import { column, coverdance, scratch } from "../support/command.js";
import { chunked, entriesIn, isRecord, puzzlesOf, recordsOf, shardsOf } from "./read.js";
import { A, A_SOLVED, B, B_SOLVED, C, lines, rows, split, zeros } from "./samples.js";

const json = JSON.stringify;
const numbers = (puzzle) => [...zeros(puzzle)].map(Number);
const SMALL = "1..4..1..1..4..1";
const STRIPES = "123456789".repeat(9);
const SPELLINGS = {
  strings: (puzzle) => puzzle,
  objects: (puzzle) => ({ id: 1, puzzle }),
  cells: numbers,
  rows: (puzzle) => split(numbers(puzzle), 9),
  "rows of text": rows,
};
/** The same members before the list, after it, and outside the object that holds it. */
const placed = (members, puzzles) => [
  json({ ...members, puzzles }),
  json({ puzzles, ...members }, null, 1),
  json({ data: { puzzles }, ...members }),
];
const { write } = scratch();

describe.each(Object.entries(SPELLINGS))("a list of %s", (name, spell) => {
  it.each([undefined, 2])("is read with the indent %s", async (indent) => {
    for (const puzzles of [[A], [A, B], [A, B, C]]) {
      const wrapper = { size: 9, "any [name]": puzzles.map(spell), by: 'a "}" b' };
      const records = await recordsOf(json(wrapper, null, indent));
      expect(records).toMatchObject(puzzles.map((puzzle) => ({ puzzle, doubt: undefined })));
    }
  });

  it("takes the wrapper's rule, wherever that stands", async () => {
    for (const text of placed({ variant: "x" }, [A, B].map(spell)))
      expect(await recordsOf(text)).toMatchObject(
        [A, B].map((puzzle) => ({ puzzle, variant: "x" })),
      );
  });

  it("reads back alike from --format input", { tags: "slow" }, async () => {
    for (const members of [{}, { variant: "x", rules: "Even cells are grey. ".repeat(9) }]) {
      for (const text of placed(members, [A, B, C].map(spell)).slice(0, 2)) {
        const { stdout } = await coverdance([
          "check",
          write(`${name}.json`, text),
          "--format",
          "input",
        ]);
        const unplaced = async (input) =>
          (await recordsOf(input)).map((record) => ({ ...record, line: 0, start: 0, end: 0 }));
        expect(await unplaced(stdout)).toEqual(await unplaced(text));
      }
    }
  });
});

describe("a table from pandas", () => {
  it.each([2, 13_000])("of %i rows is refused, unless it lists records", async (length) => {
    const index = Array.from({ length }, (_, row) => row);
    const [id, puzzle] = [
      Object.fromEntries(index.entries()),
      Object.fromEntries(index.map((row) => [row, A])),
    ];
    const [columns, data] = [["id", "puzzle"], index.map((row) => [row, A])];
    for (const [orient, table] of [
      ["columns", { puzzle }],
      ["columns", { id, puzzle }],
      ["split", { columns, index, data }],
      ["split", { columns, data }],
    ] as const)
      await expect(recordsOf(json(table))).rejects.toThrow(
        `orient="${orient}", which is not read; write it with orient="records"`,
      );
  });

  it("is not seen in a record that has an object with numbers for keys", async () => {
    expect(await puzzlesOf(json({ times: { 0: 5 }, puzzle: A }))).toEqual([A]);
    expect(await puzzlesOf(json({ times: { 0: 5 }, puzzle: "1.." }))).toEqual(["invalid"]);
  });
});

describe("a wrapper", () => {
  it.each([
    { data: { count: 2, puzzles: [A, B] }, ok: false },
    { quizzes: [A, B] },
    { grids: [A, B], size: 2 },
    {
      schema: { fields: [{ name: "puzzle" }], pandas_version: "1.4.0" },
      data: [{ puzzle: A }, { puzzle: B }],
    },
    {
      features: [{ feature_idx: 0, name: "question", type: { dtype: "string" } }],
      rows: [A, B].map((question, row_idx) => ({
        row_idx,
        row: { question },
        truncated_cells: [],
      })),
      partial: false,
    },
  ])("is read with no doubt: %j", async (wrapper) => {
    expect(await recordsOf(json(wrapper))).toMatchObject(
      [A, B].map((puzzle) => ({ puzzle, doubt: undefined })),
    );
  });

  it.each(["", '"variant": "x",'])("keeps each record's line and fault, after %j", async (rule) => {
    const text = lines(
      "// mine",
      `{${rule}`,
      '"puzzles": [',
      `{"puzzle":\n"${A}"},`,
      '{"puzzle": oops},',
      `"${B}"]}`,
    );
    expect(await recordsOf(text)).toMatchObject([
      { line: 4, puzzle: A },
      { line: 6, type: "invalid" },
      { line: 7, puzzle: B },
    ]);
  });

  it("is seen where each item has a line that could be JSON Lines", async () => {
    const text = lines(
      '{"puzzles": [',
      `${json({ puzzle: A })},`,
      json({ puzzle: B }),
      '], "variant": "x"}',
    );
    expect(await recordsOf(text)).toMatchObject([{ variant: "x" }, { variant: "x" }]);
  });

  it("doubts a row that Hugging Face has cut", async () => {
    const row = { row_idx: 0, row: { puzzle: A, text: "So" }, truncated_cells: ["text"] };
    expect((await recordsOf(json({ rows: [row] })))[0].doubt).toContain('"truncated_cells"');
  });

  it("has its puzzles' field named by --column", async () => {
    const text = json({ list: [{ grid: A }, { grid: B }] });
    expect((await recordsOf(text))[1].reason).toContain("--column grid");
    expect(await puzzlesOf(text, { column: "grid" })).toEqual([A, B]);
  });

  it.each([
    [{ regions: STRIPES }, { regions: STRIPES }],
    [{ cages: [{ sum: 3, cells: ["r1c1", "r1c2"] }] }, { cages: [{ sum: 3 }] }],
    [{ variant: "unheard-of" }, { type: "invalid" }],
    [{ kind: "str8ts", variant: "x" }, { type: "invalid" }],
    [
      { rules: "No two knights. ".repeat(20) },
      { doubt: expect.stringContaining("--ignore rules") },
    ],
    [{ meta: { tool: "x".repeat(200) } }, { doubt: expect.stringContaining("--ignore meta") }],
    [{ title: "Sudoku X" }, { doubt: expect.stringContaining("--ignore title") }],
    [
      { title: "Week 12", variant: "classic" },
      { doubt: undefined, note: undefined },
    ],
  ])("passes %j on to each puzzle", async (members, expected) => {
    for (const text of placed(members, [A, { puzzle: B }]))
      expect(await recordsOf(text)).toMatchObject([expected, expected]);
  });

  it("loses no rule to a puzzle's own field", async () => {
    const items = [null, "x", "anti-knight"].map((variant) => ({ puzzle: A, variant }));
    expect(await recordsOf(json({ items, variant: "x" }))).toMatchObject([
      { variant: "x" },
      { variant: "x" },
      { reason: expect.stringContaining('"wrapper" holds "variant"') },
    ]);
  });

  it.each([
    [{ anti_knight: true }, '"anti_knight" is the name of a rule'],
    [{ meta: { diagonal: true } }, '"meta" holds "diagonal"'],
    [{ size: 16 }, '"size" is 16'],
    [{ type: "samurai" }, '"type" is "samurai"'],
    [{ solutions: [A_SOLVED, B_SOLVED] }, "--ignore solutions"],
    [{ test: [C] }, /several lists.*"test"/],
  ])("is refused for %j, unless that is ignored", async (members, cause) => {
    for (const text of placed(members, [A, B])) {
      await expect(puzzlesOf(text)).rejects.toThrow(cause);
      expect(await puzzlesOf(text, { ignore: Object.keys(members) })).toEqual([A, B]);
    }
  });

  it("gives no record if it is cut short, or more follows", async () => {
    const text = json({ puzzles: [A, B], variant: "x" });
    for (let length = 100; length < text.length; length++) {
      const shards = cutShards(chunked(text.slice(0, length)), undefined, {});
      await expect(shards.next()).rejects.toThrow("cut short");
    }
    await expect(puzzlesOf(lines(text, text))).rejects.toThrow("line 2: more follows");
    await expect(puzzlesOf(text.replace(':"x"', " x"))).rejects.toThrow("not valid JSON");
  });

  it("gives the same records in any chunks, and with pauses", async () => {
    const text = json(
      { note: "é", puzzles: [SMALL, { puzzle: A }, rows(B)], variant: "x" },
      null,
      1,
    );
    async function* pausing(size) {
      for await (const chunk of chunked(text, [size])) yield* [chunk, new Uint8Array(0)];
    }
    const expected = await recordsOf(text);
    for (const chunks of [chunked(text, [1]), chunked(text, [13]), pausing(7), pausing(64)])
      expect((await entriesIn(await shardsOf(chunks))).filter(isRecord)).toEqual(expected);
  });

  it(
    "may be longer than any record, in a file, in gzip or in a pipe",
    { tags: "slow" },
    async () => {
      const puzzles = Array(30_000)
        .fill(SMALL)
        .map((puzzle, id) => ({ puzzle, id, by: "x".repeat(50) }));
      const text = json({ index: puzzles.map(({ id }) => id * 1e6), puzzles, variant: "latin" });
      const files = [write("long.json", text), write("long.json.gz", gzipSync(text)), "-"];
      const { stdout } = await coverdance(["check", ...files, "--ignore", "index"], text);
      expect(column(stdout, 2)).toEqual(
        Array(90_000).fill(json({ puzzle: SMALL, variant: "latin" })),
      );
    },
  );
});

it.each([
  [{ history: [A, B], puzzle: C }, "puzzle"],
  [{ history: [A, B], puzzle: C.slice(1) }, "invalid"],
  [{ puzzle: [A, B] }, "invalid"],
  [{ grid: C, history: [A, B] }, "invalid"],
  [{ grid: rows(C) }, "invalid"],
  [{ solutions: [A_SOLVED, B_SOLVED] }, "invalid"],
  [{ data: { puzzle: C, steps: [A, B] } }, "invalid"],
])("%j is one record, and no wrapper", async (object, type) => {
  expect(await recordsOf(json(object))).toMatchObject([{ type }]);
  const more = await puzzlesOf(lines(json(object), json({ puzzle: A })));
  expect(more.slice(1)).toEqual([A]);
});

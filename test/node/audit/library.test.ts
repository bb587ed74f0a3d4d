import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { batch, check, exactCover, rate } from "../../../src/index.js";
import { audit } from "../../../src/node.js";
import {
  A,
  audited,
  expectPlanted,
  givensOf,
  planted,
  SMALL,
  solutionOf,
  SOUND,
  tally,
} from "../../support/audits.js";
import { bundled, scratch } from "../../support/command.js";
import { EMPTY, EMPTY_4X4, HILLSIDE } from "../../support/samples.js";

const folder = scratch();
const { path } = folder;
const small = planted(200, folder);
const read = (file) => readFileSync(file, "utf8");

describe("the library", () => {
  test("finds just what was planted", async () => {
    const { results, summary } = await audited(small.files.map((file) => pathToFileURL(file)));
    expectPlanted(small, results, summary);
    expect(results[0]).toMatchObject(check(A));
  });

  test("grades every unique grid if the sample has room, and else a seeded part", async () => {
    const puzzles = [...SOUND.slice(0, 30), solutionOf(A), SMALL];
    const list = [HILLSIDE, ...puzzles, "x"];
    const { sample } = await audit(list, { threads: 1 });
    expect(sample).toMatchObject({
      size: 32,
      minimal: puzzles.filter((puzzle) => check(puzzle, { minimal: true }).minimal).length,
      minimalUndecided: 0,
      grades: tally(puzzles.map((puzzle) => rate(puzzle).grade)),
    });
    // Only the second half is minimal, so a fair sample has both.
    const halves = [...Array(100).fill(solutionOf(A)), ...Array(100).fill(bundled("named")[0])];
    const minimal = async (seed) =>
      (await audit(halves, { threads: 1, sample: 20, seed })).sample.minimal;
    const counts = await Promise.all([1, 1, 2, 3, 4].map(minimal));
    expect(counts[0]).toBe(counts[1]);
    expect(new Set(counts).size).toBeGreaterThan(1);
    expect(counts.filter((count) => count < 4 || count > 16)).toEqual([]);
  });

  test("says where the sample has no grade, and where its budget ran out", async () => {
    const thermo = {
      puzzle: solutionOf(SMALL),
      constraints: [{ type: "thermo", cells: ["r1c1", "r1c2"] }],
    };
    expect((await audit([thermo], { threads: 1 })).sample.grades.inapplicable).toBe(1);
    const { sample } = await audit(bundled("named"), { threads: 1, maxNodes: 20 });
    expect(sample).toMatchObject({
      size: 3,
      minimal: 0,
      minimalUndecided: 3,
      grades: { undecided: 3 },
    });
  });

  test("finds exact repeats in every family, and tells apart what differs in its rules", async () => {
    const cage = (sum) => ({ puzzle: EMPTY_4X4, cages: [{ sum, cells: ["r1c1", "r1c2"] }] });
    const cover = (options) => exactCover({ primary: ["a", "b"], options });
    const packing = (board) => ({ board, pieces: [{ shape: ["##"], count: 2 }] });
    const distinct = [
      EMPTY,
      { kind: "str8ts", puzzle: `${EMPTY.slice(1)}#` },
      { puzzle: EMPTY, variant: "x" },
      SMALL,
      SMALL.split("").reverse().join(""),
      cage(3),
      cage(4),
      cover([["a"], ["b"]]),
      cover([["a"], ["a"]]),
      packing(["##", "##"]),
      packing(["####"]),
    ];
    const { results, summary } = await audited([...distinct, "x", "x", ...distinct]);
    expect(results.map(({ duplicateOf }) => duplicateOf?.line)).toEqual([
      ...Array(distinct.length + 2).fill(undefined),
      ...distinct.map((_, i) => i + 1),
    ]);
    expect([summary.exactOnly, summary.verdicts.invalid]).toEqual([18, 2]);
    expect(results[7].solutions).toEqual(check(distinct[7]).solutions);
  });

  test("a puzzle in doubt repeats nothing, and one that a budget cut short may", async () => {
    const doubtful = { puzzle: HILLSIDE, rules: "Digits rise along the arrows." };
    const { results } = await audited([HILLSIDE, doubtful, doubtful]);
    expect(results.map((r) => [r.verdict, r.duplicateOf, r.givens]).slice(1)).toEqual(
      Array(2).fill(["undecided", undefined, givensOf({ puzzle: HILLSIDE })]),
    );
    const cut = await audited(Array(2).fill(bundled("named")[0]), { maxNodes: 1 });
    expect(cut.results[1]).toMatchObject({ verdict: "undecided", duplicateOf: { line: 1 } });
  });

  test.each([
    [`${A} a note`, {}],
    [`{"id": 7, "puzzle": "${A}", "by": null}`, { id: 7, by: null }],
    [
      `{"id": 1234567890123456789, "puzzle": "${A}", "x": 1e30}`,
      { id: "1234567890123456789", x: 1e30 },
    ],
    [
      `{"rows": [{"row_idx": 0, "row": {"id": -12345678901234567891, "puzzle": "${A}"}}]}`,
      { row_idx: 0, id: "-12345678901234567891" },
    ],
    [`{"note": "n", "puzzle": "x"}`, { note: "n" }],
    [`ID,puzzle,,ID,by,variant\n1,${A},2,3,,`, { ID: "1", 3: "2", 4: "3", by: "" }],
    [`puzzle,__proto__,variant\n${EMPTY},a,x`, JSON.parse('{"__proto__": "a"}')],
  ])("fields has the other columns of %j", async (text, fields) => {
    expect((await audited(Buffer.from(text))).results[0].fields).toEqual(fields);
  });

  test("refuses what it cannot do, and writes the files that it is asked for", async () => {
    await expect(audit([A], { sampel: 1 })).rejects.toThrow("sampel is not an option here");
    await expect(audit([A], { only: ["dirty"] })).rejects.toThrow("only must be one of");
    await expect(batch("audit", [A])).rejects.toThrow("call audit()");
    const [summary, report] = [path("own.json"), path("own.html")];
    expect(await audit([A], { threads: 1, summary, report })).toEqual(JSON.parse(read(summary)));
    expect(read(report)).toContain("1 of 1 record clean");
    await expect(audit(summary, { summary })).rejects.toThrow("is also the input");
  });
});

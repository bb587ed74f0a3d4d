import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readPuzzle } from "../../src/read/read.js";
import { linkOf, parseLink } from "../../src/web/model/link.js";
import { describeCheck, downloadOf } from "../../src/web/model/list-check.js";
import { clashingCells } from "../../src/web/model/grid.js";
import { isComplete, mistakesIn, puzzleIn } from "../../src/web/model/state.js";
import { workbook } from "../read/samples.js";
import { opened, SMALL } from "../support/page-model.js";
import { CLASHING, EASTER_MONSTER, HILLSIDE, SMALL_COVER } from "../support/samples.js";

const STR8TS = "#..............#";

describe("a rule that is not read", () => {
  const text = (puzzle) => JSON.stringify({ puzzle, rules: "Digits rise." });

  it("leaves a draft undecided, pasted or dropped, and a unique puzzle as it is", async () => {
    const { model, drop } = await opened(text("1..4............"));
    const undecided = {
      verdict: "undecided",
      reason: expect.stringMatching(/"rules" is not read.*editing the grid/),
    };
    expect(model.state.analysis.result).toMatchObject(undecided);
    const { analysis, list } = await drop("draft.json", text("12.4............"));
    expect([analysis.result, list.failures[0].verdict]).toMatchObject([undecided, "undecided"]);
    const { state } = (await opened(text(SMALL))).model;
    expect([state.analysis.result.verdict, state.present.reading.warnings.length]).toEqual([
      "unique",
      1,
    ]);
  });

  it("has a cure in the page's own terms", async () => {
    const { model } = await opened("1 1 0 0\n0 0 1 1\n1 1 1 1");
    expect(model.state.present.fault).toMatch(/; “Read as Exact cover” reads it as exact cover$/);
  });
});

describe("the history", () => {
  it("holds pastes, edits, typing and played digits, and passes through invalid text", async () => {
    const grid = "1 2 3 4\n3 4 1 2\n2 . . 3\n. . . .";
    const { model, act, enter, text } = await opened(grid);
    await enter(0, 0);
    for (const typed of ["x", "xy", "xyz"]) await act(() => model.type(typed));
    expect((await enter(0, 1)).notice).toBe("The text holds no puzzle. Mend it, or press Undo.");
    await act(() => model.undo());
    expect(text()).toBe(".23434122..3....");
    await act(() => model.undo());
    expect(text()).toBe(grid);
    expect((await act(() => model.undo())).notice).toBe("There is nothing to undo.");
    await act(() => (model.redo(), model.redo()));
    expect(text()).toBe("xyz");
    await act(() => (model.undo(), model.setMode("play")));
    await enter(0, 1);
    expect((await act(() => model.redo())).notice).toBe("There is nothing to redo.");
    expect((await act(() => model.undo())).present.played[0]).toBe(0);
  });

  it("checks a list again when it comes back, and not for a digit that is played", async () => {
    const { model, act, enter } = await opened(`${SMALL}\n11..............\n`);
    await act(() => model.paste(`${SMALL}\n${SMALL}\n`));
    const { list } = await act(() => model.undo());
    expect(describeCheck(list)).toMatch(/1 failing$/);
    model.setMode("play");
    expect((await enter(9, 1)).list).toBe(list);
  });

  it("keeps a long text that one keystroke wipes out", async () => {
    const { model, act, text } = await opened();
    for (const typed of ["a long text with no puzzle", "z"]) await act(() => model.type(typed));
    await act(() => model.undo());
    expect(text()).toBe("a long text with no puzzle");
  });

  it("lets no late result replace a newer state, in any order of actions and replies", async () => {
    const file = new File([STR8TS], "one.txt");
    const steps = [
      ...[SMALL, STR8TS, CLASHING, "no puzzle"].map((text) => (model) => model.paste(text)),
      (model) => model.type(`${SMALL} note`),
      (model) => model.enter(0),
      (model) => model.undo(),
      (model) => model.redo(),
      (model) => model.hints.ask(),
      (model) => model.hints.follow(),
      (model) => model.generate({ size: 4 }),
      (model) => model.openFile({ file }),
      ...["read", "open", "analyse", "candidates", "advise", "hint", "generate"].map(
        (job) => (_, runner) => runner.finish(job),
      ),
    ];
    await fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom(...steps), { size: "medium" }), async (chosen) => {
        const { model, runner, act, text } = await opened();
        for (const step of chosen) await step(model, runner);
        const { present, analysis, hint } = await act(() => model.paste(SMALL));
        expect([text(), present.reading.puzzle.fields().puzzle]).toEqual([SMALL, SMALL]);
        expect([analysis.result.verdict, hint]).toEqual(["unique", undefined]);
      }),
      { numRuns: 50 },
    );
  });

  it("gives the board to the later of Generate and a file", async () => {
    const { model, act, text } = await opened();
    const file = new File([STR8TS], "one.txt");
    const state = await act(() => (model.generate({ size: 6 }), model.openFile({ file })));
    expect([text(), state.generating.notice]).toEqual([STR8TS, expect.stringMatching("stopped")]);
    await act(() => (model.openFile({ file }), model.generate({ size: 6 })));
    expect(text()).toHaveLength(36);
  });
});

describe("Read as", () => {
  it("outlasts an edit, and then replaces the variant that the text names", async () => {
    const { model, act, enter } = await opened();
    const variant = () => puzzleIn(model.state).fields().variant;
    await act(() => model.readAs("x"));
    expect((await enter(0, 0)).present.entry.readAs).toBe("x");
    await act(() => model.readAs("latin"));
    expect(variant()).toBe("latin");
    await enter(1, 0);
    await act(() => model.readAs("sudoku"));
    expect(variant()).toBeUndefined();
  });

  it("says so when a typed text's own rules win", async () => {
    const { model, act } = await opened();
    await act(() => model.readAs("sudoku"));
    const { present } = await act(() =>
      model.type(JSON.stringify({ puzzle: SMALL, variant: "x" })),
    );
    expect(present.reading.warnings).toEqual([expect.stringMatching("Sudoku with diagonals")]);
  });
});

describe("playing", () => {
  it("leaves the givens alone, and names a wrong digit in place of a hint", async () => {
    const { model, act, enter, text } = await opened();
    model.setMode("play");
    expect((await enter(0, 2)).notice).toBe("r1c1 is a given. Choose Set to change the puzzle.");
    await enter(9, 4);
    expect(mistakesIn(await enter(12, 4))).toEqual([9]);
    expect([text(), model.state.analysis.result.verdict]).toEqual([SMALL, "unique"]);
    expect((await act(() => model.hints.ask())).hint).toEqual({ type: "wrong", cells: [9] });
    expect((await act(() => model.hints.follow())).present.played.filter(Boolean)).toEqual([4]);
  });

  it("follows hints to the end", async () => {
    const { model, act, text } = await opened();
    for (let left = 6; left > 0; left--) {
      expect(isComplete(model.state)).toBe(false);
      await act(() => model.hints.ask());
      await act(() => model.hints.follow());
    }
    expect([isComplete(model.state), text()]).toEqual([true, SMALL]);
    expect((await act(() => model.hints.ask())).hint.reason).toBe("the grid is full, and right");
  });

  it.each([
    ["11..............", [0, 1]],
    ["#14............#", [1, 2]],
    [{ puzzle: "12..............", cages: [{ sum: 4, cells: ["r1c1", "r1c2"] }] }, [0, 1]],
    [{ puzzle: "1.....1.........", variant: "anti-knight" }, [0, 6]],
    [SMALL, []],
  ])("finds the clashes of %j", (input, cells) => {
    expect([...clashingCells(readPuzzle(input, {}).puzzle)].sort((a, b) => a - b)).toEqual(cells);
  });

  it.each([
    [CLASHING, "the givens cannot all be right"],
    [HILLSIDE, "the puzzle has several solutions"],
    [SMALL_COVER, "hints are for Sudoku and Str8ts"],
    ["no puzzle", "the text holds no puzzle"],
  ])("says why %j has no hint, though it is asked before the verdict", async (text, reason) => {
    const { model, act } = await opened();
    const { hint } = await act(() => (model.paste(text), model.hints.ask()));
    expect(hint).toEqual({ type: "refused", reason });
  });

  it("stops waiting when the search is stopped, and can search again", async () => {
    const { model, runner, act } = await opened();
    model.paste(SMALL);
    await runner.finish("read");
    const { hint } = await act(() => (model.hints.ask(), model.searches.stop()));
    expect(hint.reason).toBe("the search was stopped before there was a verdict");
    expect((await act(() => (model.searches.resume(), model.hints.ask()))).hint.type).toBe("found");
  });
});

describe("links", () => {
  it("keep a game, which the command reads as its puzzle", async () => {
    const { model, act, enter } = await opened(STR8TS);
    model.setMode("play");
    const { present } = await enter(5, 3);
    const link = `https://example.org/${linkOf(present)}`;
    await act(() => (model.setMode("set"), model.paste(` ${link}\n`)));
    expect(model.state.present).toMatchObject({ mode: "play", played: present.played });
    expect(readPuzzle(link, {}).puzzle.fields()).toEqual({ kind: "str8ts", puzzle: STR8TS });
  });

  it("drop the digits that a puzzle has no room for", async () => {
    const { model } = await opened(`#p=${SMALL}&play=4z!00000019`);
    expect(model.state.present.played.join("")).toBe("0000000001000000");
  });

  it("open as the released page wrote them", () => {
    expect(parseLink("#p=a+b%0Aa+b%2E&as=cover&note=My+note")).toEqual({
      entry: { text: "a b\na b.", readAs: "cover", note: "My note" },
    });
  });
});

describe("a file", () => {
  it.each([
    ["one.txt", `${HILLSIDE} note\n`, HILLSIDE],
    ["one.txt.gz", gzipSync(HILLSIDE), HILLSIDE],
    ["one.xlsx", workbook({ Notes: [["By the editor"]], Week: [[HILLSIDE]] }), HILLSIDE],
    ["one.dlx", SMALL_COVER, SMALL_COVER],
    ["two.txt", `${HILLSIDE}\n${CLASHING}\n`, SMALL],
    ["two.xlsx", workbook({ A: [[HILLSIDE]], B: [[CLASHING]] }), SMALL],
  ])("is opened only if it has one puzzle: %s", async (name, contents, expected) => {
    const { drop, text } = await opened();
    await drop(name, contents);
    expect(text()).toBe(expected);
  });

  it("says why a problem too long for the text box is not opened", async () => {
    const { drop, text } = await opened();
    const { list } = await drop("long.dlx", `a b\na b\n${"| a comment\n".repeat(90_000)}`);
    expect([text(), list.summary.records]).toEqual([SMALL, 1]);
    expect(list.unopened).toMatch("not opened: its text is over 1 MiB");
    expect((await drop("short.dlx", SMALL_COVER)).list.unopened).toBeUndefined();
  });

  it("has every sheet checked", async () => {
    const { drop } = await opened();
    const sheets = {
      Notes: [["By the editor"]],
      Good: [[EASTER_MONSTER]],
      Empty: [],
      Bad: [[CLASHING], [HILLSIDE.slice(1)]],
    };
    const { list } = await drop("book.xlsx", workbook(sheets));
    expect(describeCheck(list)).toMatch(/^book.xlsx: 3 puzzles in .*; 2 failing$/);
    expect(list.failures.map(({ place }) => place)).toEqual(["1 of Bad", "2 of Bad"]);
    expect(list.warnings).toEqual(['book.xlsx: passed over the sheet "Notes" (no puzzle)']);
    expect(await downloadOf(list).csv.text()).toMatch("book.xlsx (Bad),1,");
  });

  it("may be Parquet, or JSON with a wrapper", async () => {
    const { drop } = await opened();
    const table = readFileSync(new URL("../fixtures/parquet/zstd-pages1.parquet", import.meta.url));
    expect((await drop("a.parquet", table)).list.summary).toMatchObject({
      records: 30,
      unique: 30,
    });
    const wrapper = JSON.stringify({ puzzles: [HILLSIDE, HILLSIDE], variant: "x" });
    expect((await drop("a.json", wrapper)).list.summary).toMatchObject({ records: 2, none: 2 });
  });

  it("that is cut short has partial results", async () => {
    const { drop } = await opened();
    const { list } = await drop("cut.json", `[\n"${EASTER_MONSTER}",\n"${EASTER_MONSTER}",\n`);
    expect(describeCheck(list)).toMatch("cut.json: partial, since some of the file could not be");
    const { name, csv } = downloadOf(list);
    expect(name).toBe("cut-partial-results.csv");
    expect(await csv.text()).toMatch(/,undecided,.*these results are partial.*\n$/);
  });
});

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CONSTRAINT_TYPES } from "../../src/families/sudoku/constraints/index.js";
import { readPuzzle } from "../../src/read/read.js";
import { linkOf, parseLink } from "../../src/web/model/link.js";
import { bestGivens, candidatesIn, markOf } from "../../src/web/model/marks.js";
import { partOf } from "../../src/web/model/parts.js";
import { extended } from "../../src/web/model/selection.js";
import { textOf } from "../../src/web/model/grid.js";
import { gridIn, rulesOf } from "../../src/web/model/state.js";
import { titleIn } from "../../src/web/model/title.js";
import { constrainedSudoku } from "../support/constraints.js";
import { oracleSolutions } from "../support/oracle.js";
import { opened, SMALL } from "../support/page-model.js";
import { solvableStr8ts } from "../support/str8ts.js";

const EMPTY = ".".repeat(16);

async function bench(text = EMPTY) {
  const page = await opened(text);
  const { model, act } = page;
  const add = (type, cells, values = {}, replaced?) =>
    act(
      () => (model.select(cells.at(-1) ?? 0, cells), model.changeRules({ type, values }, replaced)),
    );
  const marks = () =>
    Object.fromEntries(rulesOf(model.state).map((rule) => [rule.name, markOf(rule, model.state)]));
  return { ...page, add, marks, fields: () => gridIn(model.state).fields() };
}

describe("rules", () => {
  const examples = readFileSync(new URL("../../examples/rules.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => readPuzzle(line, {}).puzzle);

  it("have a tool for each constraint, which can enter that constraint's example", () => {
    const entered = new Set();
    for (const example of examples) {
      const editor = partOf(example).rules;
      const listed = editor.list(example);
      const bare = listed.reduceRight(
        (rest, { name }) => editor.changed(rest, undefined, name),
        example,
      );
      expect(editor.list(bare)).toEqual([]);
      const again = listed.reduce((puzzle, rule) => editor.changed(puzzle, rule), bare);
      expect(again.rules.conditions).toEqual(example.rules.conditions);
      for (const { type, values } of listed) {
        const tool = editor.tools(example).find((each) => each.type === type);
        const names = tool.fields.map(({ name }) => name);
        expect(names).toEqual(expect.arrayContaining(Object.keys(values)));
        entered.add(type);
      }
    }
    expect([...entered]).toEqual(expect.arrayContaining([...CONSTRAINT_TYPES.keys()]));
  });

  it("are added, changed and removed in the one history", async () => {
    const { model, act, add, enter, fields } = await bench();
    await add("cage", [0, 1], { sum: " 3 " });
    await add("cage", [2, 6]);
    await add("quad", [5, 6, 9, 10], { digits: "1, 12" });
    await enter(15, 4);
    expect((await act(() => model.pickRule("cage 1"))).selection).toEqual([0, 1]);
    await add("cage", [0, 4], { sum: "7" }, "cage 1");
    await add("table", [2, 3], { tuples: "12; 3 4;" }, "cage 2");
    await add("x", []);
    const whole = {
      puzzle: "...............4",
      variant: "x",
      cages: [{ sum: 7, cells: ["r1c1", "r2c1"] }],
      constraints: [
        { digits: [1, 1, 2] },
        {
          type: "table",
          tuples: [
            [1, 2],
            [3, 4],
          ],
        },
      ],
    };
    expect(fields()).toMatchObject(whole);
    await act(() => (model.changeRules(undefined, "x"), model.changeRules(undefined, "cage 1")));
    expect(Object.keys(fields())).toEqual(["kind", "puzzle", "constraints"]);
    await act(() => (model.undo(), model.undo()));
    expect(fields()).toMatchObject(whole);
  });

  it("close a loop only where they may", async () => {
    const { add, fields } = await bench();
    const loop = [1, 5, 6, 5, 4, 0].reduce(extended, [0]);
    await add("cage", loop);
    await add("whisper", loop, { gap: "1" });
    expect(fields().cages[0].cells.join()).toBe("r1c1,r1c2,r2c2,r2c1");
    expect(fields().constraints[0].cells.join()).toBe("r1c1,r1c2,r2c2,r2c1,r1c1");
  });

  it.each([
    ["cage", [0, 1], { sum: "9" }, "cage 2 has the sum 9, but its cells can only add up to 3 to 7"],
    ["cage", [0, 1], { sum: "1e1" }, '"sum" must be a number'],
    ["cage", [2, 3], { sum: "5" }, "the puzzle has that rule already"],
    ["sum", [0, 1], {}, 'has no "sum"'],
    ["thermo", [0], {}, "needs at least 2 cells"],
    ["digits", [0], { digits: "1 5" }, "a list of numbers from 1 to 4"],
    ["house", [0, 1], {}, "has 2 cells, but must have 4"],
  ])("refuse a %s on %j with %j, and keep the selection", async (type, cells, values, cause) => {
    const { add } = await bench();
    const { present } = await add("cage", [2, 3], { sum: "5" });
    const state = await add(type, cells, values);
    expect(state.notice).toMatch(cause);
    expect([state.present, state.selection]).toEqual([present, cells]);
  });

  it("are marked when broken, in conflict or spare", async () => {
    const { model, act, add, enter, marks } = await bench();
    await add("cage", [0, 1], { sum: "3" });
    await add("cage", [14, 15], { sum: "5" });
    await add("thermo", [12, 8, 4, 0]);
    expect(marks()).toEqual({
      "cage 1": "in conflict",
      "cage 2": undefined,
      "constraint 1": "in conflict",
    });
    await act(() => model.undo());
    await enter(14, 1);
    await enter(15, 3);
    expect(marks()).toEqual({ "cage 1": undefined, "cage 2": "broken" });
    await act(() => model.paste("123434122......."));
    await add("thermo", [0, 1]);
    await add("sum", [11], { sum: "3" });
    expect(marks()).toEqual({ "constraint 1": "spare", "constraint 2": undefined });
  });
});

describe("a draft", () => {
  it("shows the oracle's candidates, and the givens that leave it the fewest solutions", async () => {
    const drafts = fc.oneof(
      constrainedSudoku({ sizes: [4] }),
      solvableStr8ts({ maxSize: 5 }).filter(({ black }) => black.includes(1)),
    );
    await fc.assert(
      fc.asyncProperty(drafts, async (puzzle) => {
        const { model, act } = await opened(textOf(puzzle));
        const state = await act(() => model.setMode("set"));
        const solutions = oracleSolutions(puzzle);
        const givens = [...puzzle.givens.keys()]
          .filter((cell) => !puzzle.isBlack(cell))
          .flatMap((cell) => puzzle.symbols.map((_, d) => ({ cell, digit: d + 1 })));
        const left = ({ cell, digit }) => solutions.filter((each) => each[cell] === digit).length;
        const { digits } = candidatesIn(state);
        const possible = givens.filter(left);
        expect(givens.filter(({ cell, digit }) => digits[cell] & (1 << (digit - 1)))).toEqual(
          possible,
        );
        const least = Math.min(...possible.map(left));
        const best = { count: least, givens: possible.filter((given) => left(given) === least) };
        expect(bestGivens(state)).toEqual(
          solutions.length > 1 ? { ...best, count: BigInt(least) } : undefined,
        );
      }),
      { numRuns: 30 },
    );
  });

  it("gives away no solution that was not asked for, nor candidates that an unread rule may spoil", async () => {
    const { model, act } = await opened();
    expect(candidatesIn(model.state)).toBeUndefined();
    expect(candidatesIn(await act(() => model.setMode("set"))).digits[15]).toBe(1);
    const unread = JSON.stringify({ puzzle: EMPTY, rules: "Digits rise." });
    expect(
      candidatesIn(await act(() => (model.paste(unread), model.setMode("set")))),
    ).toBeUndefined();
  });

  it("takes up the searches that were stopped", async () => {
    const { model, act } = await opened(EMPTY);
    const { candidates } = await act(() => (model.enter(1), model.searches.stop()));
    expect(candidates).toEqual({ isRunning: false, cutShort: "the search was stopped" });
    expect(bestGivens(await act(() => model.searches.resume())).count).toBe(12n);
  });

  it("stays in Set when a hint is refused, and is not finished once it is played", async () => {
    const { model, act, add } = await bench(SMALL);
    await add("thermo", [0, 1]);
    const { hint, present } = await act(() => model.hints.ask());
    expect([hint.type, present.mode]).toEqual(["refused", "set"]);
    await act(() => model.paste(EMPTY));
    const { analysis } = await act(() => (model.finishDraft(), model.setMode("play")));
    expect(analysis.count).toBe(288n);
  });

  it("ends the check of the list that it came from, unless it was opened from there", async () => {
    const { model, act, enter } = await opened(`${SMALL}\n${EMPTY}\n`);
    expect(await enter(0, 0)).toMatchObject({
      list: undefined,
      notice: expect.stringMatching("Undo"),
    });
    const { list } = await act(() => model.undo());
    expect((await act(() => model.open({ entry: list.failures[0].entry }, true))).list).toBe(list);
    expect((await enter(0, 1)).list).toBe(list);
    expect((await act(() => model.openNamed({ text: SMALL }))).list).toBeUndefined();
  });

  it("has its black cells swapped together", async () => {
    const { model, act, text } = await opened("#..............#");
    await act(() => (model.select(1, [0, 1]), model.swapColors()));
    expect(text()).toBe("##.............#");
    await act(() => (model.select(1, [0, 1]), model.swapColors()));
    expect(text()).toBe("...............#");
  });
});

describe("a player's digits and pencil marks", () => {
  async function begun() {
    const page = await opened();
    const { model, act, enter } = page;
    model.setMode("play");
    await enter(9, 1);
    await act(() => (model.select(13, [8, 12, 13]), model.enter(4, true), model.enter(3, true)));
    await act(() => (model.select(12), model.enter(3, true)));
    return page;
  }
  const played = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0];
  const pencil = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 12, 0, 0];

  it("are erased in that order", async () => {
    const { enter } = await begun();
    await enter(13, 3);
    expect((await enter(13, 0)).present).toMatchObject({ played, pencil });
    expect((await enter(13, 0)).present.pencil).toEqual(pencil.with(13, 0));
  });

  it("are in the link, in either mode", async () => {
    const { model, act } = await begun();
    model.setMode("set");
    const link = `#p=${SMALL}&play=0000000001&pencil=0-0-0-0-0-0-0-0-0-0-0-0-8-c&mode=set`;
    expect(linkOf(model.state.present)).toBe(link);
    await act(() => (model.paste(EMPTY), model.open(parseLink(link))));
    expect(model.state.present).toMatchObject({ mode: "set", played, pencil });
  });

  it("outlast typing, even through another puzzle or a cut, but not a text that is typed anew", async () => {
    const { model, act } = await begun();
    for (const text of [SMALL.slice(1), "1234341221434321", SMALL])
      await act(() => model.type(text));
    expect(model.state.present).toMatchObject({ played, pencil });
    await act(() => (model.type(""), model.paste(SMALL)));
    expect(model.state.present).toMatchObject({ played, pencil });
    for (const text of ["1", SMALL]) await act(() => model.type(text));
    expect(model.state.present.played).not.toContain(1);
  });
});

describe("a title", () => {
  it.each([
    `${SMALL} My first`,
    JSON.stringify({ puzzle: SMALL, variant: "latin", title: "My first" }),
    `#p=${SMALL}&note=My+first`,
  ])("outlasts an edit and a reload: %s", async (text) => {
    const { model, act, enter } = await opened(text);
    const { present } = await enter(0, 0);
    const { entry, reading } = (await act(() => model.paste(linkOf(present)))).present;
    expect([titleIn(reading.note ?? entry.note), reading.puzzle.givens[0]]).toEqual([
      "My first",
      0,
    ]);
  });

  it.each([
    ['{"title":"Tide","author":"A. Setter","ruleset":"…"}', "Tide, by A. Setter"],
    ['{"metadata":{"title":"Tide"}} #2', "Tide"],
    ['{"id":7,"tags":[]}', "id: 7"],
    ['{"colours":true}', undefined],
    ["{a note}", "{a note}"],
  ])("is found in %s", (note, title) => expect(titleIn(note)).toBe(title));
});

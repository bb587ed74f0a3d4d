import { ENGINES } from "../../src/engines/index.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runTask } from "../../src/run/run-task.js";
import { packPieces, packTask, unpackPieces, unpackTask } from "../../src/cluster/wire.js";
import { InputError } from "../../src/core/errors.js";
import { beginPass } from "../../src/search/pass.js";
import { mixedLines, SPARSE, taskOf } from "../support/long-runs.js";

const STR8TS = "#...#.....#....#";
const SUDOKU = `1${".".repeat(15)}`;
const viaWire = (task) => unpackTask(packTask(task));
const textOf = (pieces) =>
  pieces.map(({ output }) => Buffer.from(output.bytes).toString()).join("");

async function searchTask(text, engine, open = [[]]) {
  const pass = {
    ...beginPass(ENGINES[engine].kind, { engine }, { isShared: true, keep: 0 }),
    open,
  };
  const progress = { search: { stage: "main", pass, floor: "0" }, spentMs: 0 };
  return { ...(await taskOf("count", text)), key: text, progress };
}

test("a task and its answer cross the wire unchanged", async () => {
  const task = await taskOf("check", `${mixedLines(120)}${SPARSE.puzzle} é\u0000"\n`);
  const direct = await runTask(task);
  const carried = unpackPieces(packPieces(await runTask(viaWire(task))), task);
  expect(textOf(carried)).toBe(textOf(direct));
  expect(carried.map((piece) => piece.output.summary)).toEqual(direct.map((p) => p.output.summary));
});

test("so do the marks of an answer, if they are whole", async () => {
  const task = await taskOf("canon", mixedLines(120));
  task.spec.output.isMarked = true;
  const [piece] = await runTask(viaWire(task));
  const { marks } = piece.output;
  const [carried] = unpackPieces(packPieces([piece]), task);
  expect(new Uint8Array(carried.output.marks)).toEqual(marks);
  const cut = { ...piece, output: { ...piece.output, marks: marks.subarray(0, -1) } };
  expect(() => unpackPieces(packPieces([cut]), task)).toThrow("marks must be whole");
});

test("so does a search that is under way", async () => {
  const task = { ...(await searchTask(SPARSE.puzzle, "lanes")), sliceMs: 0 };
  const pieces = await runTask(viaWire(task));
  expect(pieces[0].progress.search.pass.open.length).toBeGreaterThan(0);
  expect(unpackPieces(packPieces(pieces), task)).toEqual(pieces);
});

test("and the states of a sweep", async () => {
  let task = { ...(await searchTask(".".repeat(36), "sweep")), sliceMs: 0 };
  task.progress.search.pass.isShared = false;
  for (let slice = 0; slice < 3; slice++) {
    const [{ progress }] = unpackPieces(packPieces(await runTask(viaWire(task))), task);
    expect(progress.search.pass.states.length).toBeGreaterThan(0);
    task = { ...task, progress };
  }
  expect(textOf(await runTask(viaWire({ ...task, sliceMs: 10_000 })))).toMatch(/^28200960\t/);
});

describe("a malformed message is refused, naming the place", () => {
  test.each([
    ["sliceMs", 1e9],
    ["mayBlock", "yes"],
    ["spec.options", []],
    ["spec.output.format", "records"],
    ["spec.output.only", ["all"]],
    ["shard.line", 1.5],
    ["shard.layout", null],
    ["shard.layout.form", "yaml"],
    ["shard.layout.plain", { labelSeparator: "ab" }],
    ["shard.layout.shape", { kind: "sudoku", size: 1e6 }],
    ["shard.layout.shape", undefined],
    ["shard.layout.listStart", 0],
    ["progress.search.pass.engine", "constructor"],
    ["progress.search.stage", "later"],
    ["progress.kept", { tally: [-1] }],
    ["progress.search.pass.count", "-1"],
    ["progress.search.pass.keep", 17],
    ["progress.search.pass.open", [[2 ** 31]]],
    ["progress.search.pass.open", [["4"]]],
  ])("%s = %j", async (place, value) => {
    const task = structuredClone(await searchTask(SPARSE.puzzle, "dlx"));
    const names = place.split(".");
    names.slice(0, -1).reduce((part, name) => part[name], task)[names.at(-1)] = value;
    expect(() => viaWire(task)).toThrow(`task.${place}`);
  });

  test.each([
    [{ script: "x" }, "task.script: there is no such field"],
    [{ constructor: "x" }, "task.constructor: there is no such field"],
    [{ spec: undefined }, "task.spec: it is missing"],
    [{ spec: 1 }, "task.spec: it must be an object"],
    [{ sliceMs: -1 }, "task.sliceMs: it must be a whole number from 0 to 10000"],
    [{ divide: "x".repeat(9999) }, /^task.divide: .*Expected boolean.{1,200}$/],
  ])("and the cause (%#)", async (change, message) => {
    const task = await taskOf("check", SUDOKU);
    expect(() => viaWire({ ...task, ...change })).toThrow(message);
  });

  test("read options that do not go together", async () => {
    const task = await taskOf("check", SUDOKU);
    const layout = { ...task.shard.layout, options: { kind: "cover", sheet: 1 } };
    expect(() => viaWire({ ...task, shard: { ...task.shard, layout } })).toThrow('kind: "cover"');
  });

  test("a table with no columns", async () => {
    const task = await taskOf("check", SUDOKU);
    const shard = { ...task.shard, layout: { ...task.shard.layout, form: "csv" } };
    expect(() => viaWire({ ...task, shard })).toThrow("task.shard.layout.table");
  });

  test("whatever it holds", () => {
    const json = fc.json().map((text) => `${text}\n`);
    fc.assert(
      fc.property(fc.oneof(json, fc.uint8Array()), (message) => {
        expect(() => unpackTask(Buffer.from(message))).toThrow(InputError);
      }),
    );
  });

  test("in an answer too", async () => {
    const task = await taskOf("check", SUDOKU);
    const whole = packPieces(await runTask(task));
    const beyond = packPieces([{ type: "work", span: { line: 1, start: 0, end: 99 } }]);
    expect(() => unpackPieces(whole.subarray(0, -1), task)).toThrow("must add up");
    expect(() => unpackPieces(beyond, task)).toThrow("answer[0].span.end");
    expect(() => unpackPieces(packPieces([]), task)).toThrow("must not be empty");
  });
});

describe("branches", () => {
  test.each([
    ["dlx", SUDOKU, [[64 << 2]]],
    ["bitset", SUDOKU, [[3]]],
    ["dlx", SUDOKU, [Array(65).fill(2)]],
    ["lanes", SPARSE.puzzle, [[729 << 2]]],
    ["lanes", SUDOKU, [[]]],
    ["bands", SUDOKU, [[]]],
    ["bands", SPARSE.puzzle, [[0, 2 ** 30]]],
    ["sweep", SUDOKU, [[3, 9]]],
    ["str8ts", SUDOKU, [[]]],
    ["str8ts", STR8TS, [[0x4010 << 2]]],
    ["str8ts", STR8TS, [[0x0310 << 2]]],
  ])("that do not fit the puzzle never reach the %s engine (%#)", async (engine, text, open) => {
    const [piece] = await runTask(viaWire(await searchTask(text, engine, open)));
    expect(piece.error.message).toContain("the open branches are not those of this puzzle");
  });

  const str8tsSubject = fc
    .tuple(fc.constantFrom(0, 1, 2, 3, 9, 10, 11, 12), fc.nat(1), fc.nat(1), fc.nat(2))
    .map(([line, head, longer, start]) => (line << 12) | (head << 8) | ((1 + longer) << 4) | start);

  test.each([
    ["dlx", SUDOKU, fc.nat(63)],
    ["bitset", SUDOKU, fc.nat(63)],
    ["lanes", mixedLines(1), fc.nat(728)],
    ["str8ts", STR8TS, str8tsSubject],
  ])("that fit but make no sense leave the %s engine sound", async (engine, text, subject) => {
    const honest = await searchTask(text, engine);
    const expected = textOf(await runTask(honest));
    const choice = fc.tuple(subject, fc.nat(2)).map(([number, mark]) => (number << 2) | mark);
    await fc.assert(
      fc.asyncProperty(fc.array(fc.array(choice, { maxLength: 12 })), async (open) => {
        await runTask(viaWire(await searchTask(text, engine, open)));
        expect(textOf(await runTask(honest))).toBe(expected);
      }),
      { numRuns: 40 },
    );
  });
});

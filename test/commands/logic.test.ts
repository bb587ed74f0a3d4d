import { expect, test } from "vitest";
import { batch } from "../../src/index.js";
import { column, coverdance, linesOf, recordsOf } from "../support/command.js";
import { runAll, textSource, unrulyExecutor } from "../support/runs.js";
import { EASTER_MONSTER, HARD_282, MANY, SINGLES_ONLY } from "../logic/puzzles.js";

const LIST = [SINGLES_ONLY, HARD_282, MANY].join("\n");

test("rate prints one measure bare, and several by name", async () => {
  const spec = { command: "rate", options: {}, output: { format: "text" } };
  const grades = await runAll(spec, textSource(LIST));
  expect(column(grades.text)).toEqual(["gentle", "extreme", "multiple"]);
  const { status, stdout, stderr } = await coverdance(["rate", "--measure", "whips,bxb"], LIST);
  expect(column(stdout)[1]).toBe("whips=6 bxb=inapplicable");
  expect(column(stdout, 4)[1]).toBe("bxb does not apply: the depth is not 2");
  expect([status, stderr.includes("cut short")]).toEqual([0, false]);
});

test("rate has a CSV column for each measure", async () => {
  const { stdout } = await coverdance(["rate", "--measure", "te,braids", "--format", "csv"], LIST);
  expect(linesOf(stdout)[0]).toContain(",verdict,te,braids,");
  expect(linesOf(stdout)[2]).toContain(",unique,1,6,");
});

test("a measure that runs out of budget makes the status 1", async () => {
  const args = ["rate", "--measure", "te,bxb", "--max-nodes", "2e5", EASTER_MONSTER];
  const { status, stdout } = await coverdance(args);
  expect([status, column(stdout)]).toEqual([1, ["te=2 bxb=undecided"]]);
});

test("explain prints a block for each puzzle, and the same steps as data", async () => {
  const text = await coverdance(["explain", "--steps", "whip:3", "--threads", "1"], LIST);
  const spec = { command: "explain", options: { steps: ["whip:3"] }, output: { format: "jsonl" } };
  const data = await runAll(spec, textSource(LIST), unrulyExecutor(2, 0));
  const expected = recordsOf(data.text).flatMap(({ end, verdict, line, puzzle, steps = [] }) => [
    `${end ?? verdict}\t${line}\t${puzzle}\t-\t-`,
    ...steps.map((step) => `  ${step.text}`),
  ]);
  expect([text.status, linesOf(text.stdout)]).toEqual([0, expected]);
  expect(text.stdout).toMatch(/^ {2}whip\[3\]: .* ==> r\dc\d <> \d$/m);
});

test("explain spells out a trial below it", async () => {
  const { stdout } = await coverdance([
    "explain",
    "--steps",
    "trial",
    "--focus",
    "r5c8=7",
    HARD_282,
  ]);
  expect(stdout).toMatch(/^ {2}trial\[1\]: if r5c8=7, then after \d+ steps .*\n {6}\w+-single: /m);
});

test("explain refuses an unknown step before it reads anything", async () => {
  const { status, stdout, stderr } = await coverdance(["explain", "--steps", "pairs,magic"], LIST);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain('"magic" is not a step');
});

test("an indented puzzle among results is read, though its note looks like a step", async () => {
  const { stdout } = await coverdance(["check"], LIST);
  const again = await batch("check", `${stdout}  ${EASTER_MONSTER} from r1c1 onward.\n`);
  expect(again.map(({ verdict }) => verdict)).toEqual(["unique", "unique", "multiple", "unique"]);
});

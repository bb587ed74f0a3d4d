// A step of a hint must follow from its lit cells and the steps before it. The checks here read only
// the hint's sentences and cells, and try all ways to fill some cells.
import { describe, expect, test } from "vitest";
import { range } from "../../src/core/range.js";
import { check, generate, hint } from "../../src/index.js";
import { claimsIn, follow } from "../support/hints.js";

const DIGITS = range(9).map((i) => i + 1);
const indexOf = (name) => (name[1] - 1) * 9 + (name[3] - 1);
const ROWS = range(9).map((row) => range(9).map((column) => row * 9 + column));
const COLUMNS = range(9).map((column) => range(9).map((row) => row * 9 + column));
const LINES = [...ROWS, ...COLUMNS];
const isBlack = (symbol) => /[#a-i]/.test(symbol);
const digitOf = (symbol) => Number(symbol) || "abcdefghi".indexOf(symbol) + 1;

/** What a step says of single cells, and that some cells have a digit between them. */
function statementsOf({ text, targets }, placed?) {
  if (placed)
    return { claims: [{ cell: placed.cell, allows: (d) => d === placed.digit }], needs: [] };
  const need = /^The straight from (\w+) to (\w+) needs (.*?), since/.exec(text);
  const ends = need?.slice(1, 3).map(indexOf);
  const digitsIn = (words) => words.match(/\d/g).map(Number);
  const line = ends && LINES.find((cells) => ends.every((end) => cells.includes(end)));
  const cells = line?.filter((cell) => cell >= ends[0] && cell <= ends[1]);
  const [, sort, numbers, digit] =
    /(row|column)s? ([^a-z]*(?:(?:and|to) \d)?) must have an? (\d)\.$/.exec(text) ?? [];
  const listed = numbers && digitsIn(numbers);
  const lines = numbers?.includes("to") ? range(listed[1] + 1).slice(listed[0]) : (listed ?? []);
  return {
    claims: claimsIn(text).filter(({ cell }) => targets.includes(cell)),
    needs: [
      ...(need ? digitsIn(need[3]).map((d) => ({ cells, digit: d })) : []),
      ...lines.map((n) => ({ cells: (sort === "row" ? ROWS : COLUMNS)[n - 1], digit: +digit })),
    ],
  };
}

/** Each step, with what it states and what the steps before it have. */
function stepsOf({ steps, before, cell, digit }) {
  const stated = steps.map((step, i) =>
    statementsOf(step, i === steps.length - 1 ? { cell, digit } : undefined),
  );
  return steps.map((step, i) => ({
    ...step,
    ...stated[i],
    before,
    known: stated.slice(0, i).flatMap(({ claims }) => claims),
    owed: stated.slice(0, i).flatMap(({ needs }) => needs),
  }));
}

/** The digits that each cell may hold, if only the lit digits can be seen. 0 is for none. */
function domainsOf({ before, cells, known }) {
  const lit = cells.map(indexOf).filter((cell) => digitOf(before[cell]) > 0);
  const sees = (a, b) => a % 9 === b % 9 || Math.floor(a / 9) === Math.floor(b / 9);
  return range(81).map((cell) => {
    if (lit.includes(cell)) return [digitOf(before[cell])];
    if (isBlack(before[cell])) return [0];
    const claims = known.filter((claim) => indexOf(claim.cell) === cell);
    return DIGITS.filter(
      (d) =>
        claims.every(({ allows }) => allows(d)) &&
        lit.every((other) => !sees(cell, other) || digitOf(before[other]) !== d),
    );
  });
}

function straightsOf(before) {
  return LINES.flatMap((line) => {
    const runs = [[]];
    for (const cell of line) {
      if (isBlack(before[cell])) runs.push([]);
      else runs.at(-1).push(cell);
    }
    return runs.filter((run) => run.length > 0).map((run) => ({ line, run }));
  });
}

/** Whether a line can be filled with no digit twice, with a straight in `run`, and as is owed. */
function canFill(line, run, domains, owed) {
  const needs = owed.filter(({ cells }) => cells.every((cell) => line.includes(cell)));
  const fill = (i, used, window) => {
    if (i === line.length)
      return needs.every(({ cells, digit }) => cells.includes(line[used.indexOf(digit)]));
    return domains[line[i]].some(
      (d) =>
        (d === 0 || !used.includes(d)) &&
        (!run.includes(line[i]) || window(d)) &&
        fill(i + 1, [...used, d], window),
    );
  };
  return range(10 - run.length).some((low) => fill(0, [], (d) => d > low && d <= low + run.length));
}

/** Whether one digit can be placed in all the lines that are owed it, and in no line twice. */
function canSpread(digit, domains, owed, before) {
  const full = straightsOf(before).filter(({ run }) => run.length === 9);
  const needs = [
    ...owed.filter((need) => need.digit === digit).map(({ cells }) => cells),
    ...full.map(({ run }) => run),
    ...range(81).flatMap((cell) => (domains[cell].join() === `${digit}` ? [[cell]] : [])),
  ];
  const place = (taken) => {
    const open = needs.find((cells) => !cells.some((cell) => taken.includes(cell)));
    const isFree = (cell) =>
      LINES.every((line) => !line.includes(cell) || !taken.some((other) => line.includes(other)));
    return (
      !open ||
      open.some((cell) => domains[cell].includes(digit) && isFree(cell) && place([...taken, cell]))
    );
  };
  return place([]);
}

/** The domains in each way that a step could be wrong, with the digit in question. */
function denialsOf(step) {
  const domains = domainsOf(step);
  return [
    ...step.claims.flatMap(({ cell, allows }) =>
      domains[indexOf(cell)]
        .filter((d) => !allows(d))
        .map((digit) => ({ digit, domains: domains.with(indexOf(cell), [digit]) })),
    ),
    ...step.needs.map(({ cells, digit }) => ({
      digit,
      domains: domains.map((own, i) => (cells.includes(i) ? own.filter((d) => d !== digit) : own)),
    })),
  ];
}

/** Whether some cell loses all its digits, as each straight takes what it can from its line. */
function collapses(domains, owed, before) {
  for (let isChanged = true; isChanged;) {
    isChanged = false;
    for (const { line, run } of straightsOf(before)) {
      const isOwed = owed.some((need) => need.cells.every((cell) => line.includes(cell)));
      for (const cell of line) {
        const part = isOwed ? line : [...new Set([cell, ...run])];
        const kept = domains[cell].filter((d) => canFill(part, run, domains.with(cell, [d]), owed));
        if (kept.length === 0) return true;
        isChanged ||= kept.length < domains[cell].length;
        domains = domains.with(cell, kept);
      }
    }
  }
  return false;
}

/** Fish and Setti's rule follow one digit. Any other step but a trial has one straight or line. */
function followsInStr8ts(step) {
  const { before, owed, grade, cells, targets } = step;
  const denials = denialsOf(step);
  if (step.technique === "naked-single") return denials.length === 0;
  if (grade === "extreme") return denials.every(({ domains }) => collapses(domains, owed, before));
  if (grade === "diabolical")
    return denials.every(({ digit, domains }) => !canSpread(digit, domains, owed, before));
  return straightsOf(before)
    .filter(({ line }) => targets.every((name) => line.includes(indexOf(name))))
    .some(({ line, run }) => {
      const isNamed = (cell) => [...cells, ...targets].some((name) => indexOf(name) === cell);
      const isOwed = owed.some((need) => need.cells.every((cell) => line.includes(cell)));
      const part = line.filter((cell) => isOwed || run.includes(cell) || isNamed(cell));
      return denials.every(({ domains }) => !canFill(part, run, domains, owed));
    });
}

/** The solver finds no Sudoku with the lit digits in which the step is wrong. */
function followsInSudoku(step) {
  return denialsOf(step).every(({ domains }) => {
    const marks = domains.flatMap((own) => DIGITS.map((d) => (own.includes(d) ? d : ".")));
    return domains.some((own) => own.length === 0) || check(marks.join("")).verdict === "none";
  });
}

const FOLLOWS = { str8ts: followsInStr8ts, sudoku: followsInSudoku };

function expectToFollow(kind, hints) {
  // A Str8ts trial is checked if it has only gentle and moderate steps inside.
  const isBeyond = ({ technique, text }) =>
    technique === "hypothesis" &&
    /further trials|between them|fit only|too short|each need|Setti/.test(text);
  const steps = hints.flatMap(stepsOf).filter((step) => !isBeyond(step));
  expect(steps.filter(({ claims, needs }) => claims.length + needs.length === 0)).toEqual([]);
  expect(steps.filter((step) => !FOLLOWS[kind](step))).toEqual([]);
}

/** A step rules out only digits that are still open, in cells that a later step looks at. */
function expectNothingIdle(one) {
  const steps = stepsOf(one);
  const everyCell = range(81).map((i) => `r${Math.floor(i / 9) + 1}c${(i % 9) + 1}`);
  for (const [i, step] of steps.slice(0, -1).entries()) {
    const outcome = step.text.split(/\b[Ss]o /).at(-1);
    if (!outcome.includes("cannot be") || outcome.includes(" needs ")) continue;
    const domains = domainsOf({ ...step, cells: everyCell });
    const later = steps.slice(i + 1).flatMap(({ cells, targets }) => [...cells, ...targets]);
    for (const { cell, allows } of claimsIn(outcome.replace(/^it/, step.targets[0]))) {
      expect(domains[indexOf(cell)], one.text).toEqual(
        expect.arrayContaining(DIGITS.filter((d) => !allows(d))),
      );
      expect(later, one.text).toContain(cell);
    }
  }
}

const seeds = (count) => range(count).map((i) => Number(process.env.SEED ?? 1) * 100 + i);
const hintsFor = (kind, grade, seed) =>
  follow({ kind, puzzle: generate({ kind, grade, seed }).puzzle });

describe.each(["str8ts", "sudoku"])("each step follows from its lit cells: %s", (kind) => {
  test("moderate", () => {
    const hints = hintsFor(kind, "moderate", seeds(1)[0]);
    expectToFollow(kind, hints);
    hints.forEach(expectNothingIdle);
  });

  test.each(["tough", "diabolical", "extreme"])("%s", { tags: "slow" }, (grade) => {
    const hints = seeds(2).flatMap((seed) => hintsFor(kind, grade, seed));
    expectToFollow(kind, hints);
    hints.filter((one) => one.grade === "moderate").forEach(expectNothingIdle);
  });
});

const OUT_OF_RANGE =
  "#1...7..5##i..8...23#..#..7e..b.a...c..a.f.8b..8c.#6.#...#..#........#bi....7...#";

test("the digits that keep others from a straight are lit, and none of them can be spared", () => {
  const [step] = stepsOf({ ...hint(OUT_OF_RANGE).hint, before: OUT_OF_RANGE });
  expect(step).toMatchObject({
    text: "The straight from r5c2 to r5c3 needs a 4 and a 5, since it has no place for 1, 3, 6 or 8. So r5c5 cannot be 4 or 5.",
    cells: ["r5c2", "r5c3", "r5c4", "r5c1", "r5c6", "r5c8"],
    targets: ["r5c5"],
  });
  const spared = step.cells.slice(2).map((name) => step.cells.filter((other) => other !== name));
  const results = [step.cells, ...spared].map((cells) => followsInStr8ts({ ...step, cells }));
  expect(results).toEqual([true, false, false, false, false]);
});

test(
  "a chain does not take for granted a single that the hint has not placed",
  { tags: "slow" },
  () => {
    const before =
      "9.6.7..53..3.641.7.71..36..1.9.4.7....78359166.8.9...436245.8.171.3.....89..1.3..";
    expectToFollow("sudoku", [{ ...hint(before).hint, before }]);
  },
);

import { expect, test } from "vitest";
import {
  backtrack,
  choiceOf,
  halve,
  markOf,
  REFUSED,
  subjectOf,
  TAKEN,
  TRIED,
} from "../../src/core/branch.js";

const tried = (subject) => choiceOf(subject, TRIED);
const taken = (subject) => choiceOf(subject, TAKEN);
const refused = (subject) => choiceOf(subject, REFUSED);

test("a choice holds its subject and its mark", () => {
  expect([tried(0), taken(5), refused(5)]).toEqual([0, 21, 22]);
  const largest = refused(2 ** 29 - 1);
  expect([subjectOf(largest), markOf(largest)]).toEqual([2 ** 29 - 1, REFUSED]);
});

test("backtracking refuses the last tried choice, and drops those after it", () => {
  expect(backtrack([tried(1), tried(2), taken(3), refused(4)])).toEqual([tried(1), refused(2)]);
  expect(backtrack([tried(0)])).toEqual([refused(0)]);
});

test("nothing is left of a branch with no tried choice", () => {
  expect(backtrack([taken(1), refused(2)])).toBeUndefined();
  expect(backtrack([])).toBeUndefined();
});

test("several branches are dealt out in turn", () => {
  const [a, b, c] = [[taken(1)], [refused(1), taken(2)], [refused(1), refused(2)]];
  expect(halve([a, b, c])).toEqual([[a, c], [b]]);
});

test("one branch is halved at its first tried choice", () => {
  expect(halve([[refused(1), tried(2), tried(3)]])).toEqual([
    [[refused(1), taken(2), tried(3)]],
    [[refused(1), refused(2)]],
  ]);
});

test.each([[[]], [[[]]], [[[taken(1), refused(2)]]]])("%j cannot be halved", (branches) => {
  expect(halve(branches)).toBeUndefined();
});

import { expect, test } from "vitest";
import { range } from "../../src/core/range.js";
import { writeKnuth } from "../../src/proof/export.js";
import { count } from "../../src/index.js";
import { CoverBuilder } from "../../src/families/cover/builder.js";

/** Two options agree on each colour. One more has the item with no colour, and one lacks it. */
function withColors(colors: number) {
  const builder = new CoverBuilder();
  for (const name of ["a", "b"]) builder.addPrimary(name);
  // The second has the name that the first item to be added would take.
  for (const name of ["eight_ch", "i4"]) builder.addSecondary(name);
  for (const color of range(colors)) {
    for (const name of ["a", "b"]) builder.addOption([name, "eight_ch"], [undefined, `c${color}`]);
  }
  builder.addOption(["a", "eight_ch"]);
  builder.addOption(["b", "i4"], [undefined, "red"]);
  return builder.build();
}

test.each([
  [92, 0],
  [93, 1],
  [92 ** 2 + 1, 2],
])("%i colours are written as single characters, with %i more items", (colors, added) => {
  const text = writeKnuth(withColors(colors));
  const [items, ...options] = text.trimEnd().split("\n");
  expect(items.split(" ")).toHaveLength(5 + added);
  const words = options.flatMap((option) => option.split(" "));
  expect(words.filter((word) => !/^[^:|]{1,8}(:[!-~])?$/.test(word))).toEqual([]);
  // Each colour is spelt in one way, and no two alike.
  const spellings = options.slice(0, 2 * colors).map((option) => option.slice(2));
  expect(spellings.filter((spelling, i) => spelling !== spellings[i ^ 1])).toEqual([]);
  expect(new Set(spellings).size).toBe(colors);
});

test("the added items keep the count", () => {
  expect(count(writeKnuth(withColors(200)), { kind: "cover" }).count).toBe(401n);
});

test("a bound has at most the seven digits that DLX3 reads", () => {
  const withBounds = (least: number, most: number) => {
    const builder = new CoverBuilder();
    builder.addPrimary("a", least, most);
    builder.addPrimary("b");
    for (const option of [["a"], ["a", "b"]]) builder.addOption(option);
    const text = writeKnuth(builder.build());
    return [text.split(" ", 1)[0], count(text, { kind: "cover" }).count];
  };
  expect(withBounds(0, Infinity)).toEqual(["0:9999999|a", 2n]);
  expect(withBounds(1e8, 1e9)).toEqual(["9999999|a", 0n]);
});

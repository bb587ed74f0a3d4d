import { expect, it } from "vitest";
import { read } from "../../src/web/worker/read.js";
import { EASTER_MONSTER, HILLSIDE, SMALL_COVER } from "../support/samples.js";

const pasted = async (text, readAs?) => (await read({ text, readAs }).next()).value;

it("tells Knuth's format from a grid, where a text is both", async () => {
  const items = Array.from({ length: 12 }, (_, i) => 111 + i);
  const options = items.slice(0, 9).map((_, i) => items.slice(i, i + 3).join(" "));
  const numbered = [items.join(" "), ...options].join("\n");
  for (const text of [SMALL_COVER, numbered])
    expect((await pasted(text)).puzzle.kind).toBe("cover");
  expect((await pasted("1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1")).puzzle.kind).toBe("sudoku");
  await expect(pasted("just some words")).rejects.toThrow("no puzzle");
  expect((await pasted("a b\na b", "cover")).puzzle.kind).toBe("cover");
});

it("takes the first sound puzzle of a list", async () => {
  const list = `${HILLSIDE.slice(1)} cut\n${EASTER_MONSTER} sound\n${HILLSIDE} later\n`;
  expect(await pasted(list)).toMatchObject({ note: "sound", isList: true });
  expect(await pasted(EASTER_MONSTER)).toMatchObject({ isList: false, warnings: [] });
});

it("warns of a wrong solution beside the puzzle", async () => {
  const text = JSON.stringify({ puzzle: "12343412........", solution: "1234341221432143" });
  expect((await pasted(text)).warnings).toEqual([
    "The solution in the text is wrong: r3c1 repeats a digit in column 1 and box 3.",
  ]);
});

// Reads hints back as a player would.
import { expect } from "vitest";
import { range } from "../../src/core/range.js";
import { hint, solve } from "../../src/index.js";

const CELLS = String.raw`r\dc\d(?:(?:, | and )r\dc\d)*`;
const DIGITS = String.raw`(?:any digit )?from \d to \d|\d(?:(?:, | or | and )\d)*\b(?![+])`;
const CLAIM = new RegExp(`(${CELLS}) (cannot be|can only be|is|are each) (${DIGITS})`, "g");

function digitsIn(text: string) {
  const digits = text.match(/\d/g)!.map(Number);
  return text.includes("from") ? range(digits[1] + 1).slice(digits[0]) : digits;
}

/** What a text says outright of cells. What it only supposes is left out. */
export function claimsIn(text: string) {
  const plain = text
    .replace(/Suppose that .*? But then /g, "")
    .replace(/If .*?\. /g, "")
    .replace(/(r\dc\d) is next to [^,]*, so it/g, "$1")
    .replace(/(r\dc\d) is the last empty cell [^,]*, so it is/g, "$1 is")
    .replace(/(r\dc\d) is at least (\d)/g, "$1 is from $2 to 9")
    .replace(/(r\dc\d) is at most (\d)/g, "$1 is from 1 to $2")
    .replace(/leaves only (\d) for (r\dc\d)/g, "$2 is $1");
  return [...plain.matchAll(CLAIM)].flatMap(([, cells, verb, digits]) =>
    cells.match(/r\dc\d/g)!.map((cell) => ({
      cell,
      allows: (d) => digitsIn(digits).includes(d) !== (verb === "cannot be"),
    })),
  );
}

/** Follows hints to the end, and checks each one. */
export function follow(record) {
  const solution = solve(record).solutions![0] as string;
  const size = Math.sqrt(solution.length);
  const indexOf = (cell) => (cell[1] - 1) * size + (cell[3] - 1);
  const cells = Array.from(record.puzzle as string);
  const hints = [];
  while (cells.includes(".")) {
    const next = hint({ ...record, puzzle: cells.join("") }).hint!;
    const { cell, digit, text, steps, grade } = next;
    expect([cells[indexOf(cell)], String(digit)], text).toEqual([".", solution[indexOf(cell)]]);
    expect(text).toMatch(/^[A-Zr][^<>={}[\]]*\.$/);
    expect(text).not.toMatch(/undefined|NaN| {2}| \.|cage \d/);
    expect(steps.map((step) => step.text).join(" ")).toBe(text);
    expect(steps.at(-1)!.targets).toContain(cell);
    expect(grade === "gentle" && text.split(". ").length > 3, text).toBe(false);
    const wrong = claimsIn(text).filter(
      (claim) => !claim.allows(Number(solution[indexOf(claim.cell)])),
    );
    expect(wrong, text).toEqual([]);
    hints.push({ ...next, before: cells.join("") });
    cells[indexOf(cell)] = String(digit);
  }
  return hints;
}

// What the reader doubts or warns of reaches the user, through every command and the library.
import { describe, expect, test } from "vitest";
import * as library from "../../src/index.js";
import { A, B, lines, workbook, zeros } from "../read/samples.js";
import { coverdance, recordsOf, scratch } from "../support/command.js";

const { write } = scratch();
const withRules = (puzzle) => JSON.stringify({ puzzle, rules: "Digits rise along the line." });
const DRAFT = withRules("1..4............");
const WARNING = '"rules" is not read, and may hold a rule';
const FOUND = `${WARNING}; as read, the puzzle has multiple solutions`;

describe.concurrent("a puzzle with rules in prose", () => {
  test.each([
    "check",
    "count",
    "count --by-cell",
    "solve",
    "solve --all",
    "rate",
    "explain",
    "hint",
    "minimize",
    "canon",
    "vary --remove 1 --add 1",
  ])("is undecided in %s, unless it is unique", async (command) => {
    const { stdout, status } = await coverdance(
      [...command.split(" "), "--format", "jsonl"],
      DRAFT,
    );
    const reason = `${FOUND}; --ignore rules passes over it`;
    expect(recordsOf(stdout)).toMatchObject([
      { verdict: "undecided", reason, warnings: [WARNING] },
    ]);
    expect([recordsOf(stdout)[0].count, status]).toEqual([undefined, 1]);
  });

  test.each(["draw", "export --to dlx"])("gets no file from %s", async (command) => {
    const { stdout, stderr, status } = await coverdance(command.split(" "), DRAFT);
    expect([stdout, stderr, status]).toEqual(["", expect.stringContaining(FOUND), 1]);
  });

  test("gives no rules to generate, unless they are ignored", async () => {
    const flags = ["generate", "--seed", "1", "--rules", DRAFT];
    expect((await coverdance(flags)).stderr).toContain("--ignore rules");
    expect((await coverdance([...flags, "--ignore", "rules"])).status).toBe(0);
  });

  test.each(["text", "jsonl", "csv"])(
    "stays undecided when its %s is read back",
    async (format) => {
      const first = await coverdance(["check", "--format", format], DRAFT);
      const again = async (...flags) =>
        recordsOf(
          (await coverdance(["count", "--format", "jsonl", ...flags], first.stdout)).stdout,
        );
      expect(await again()).toMatchObject([{ verdict: "undecided", doubt: WARNING }]);
      expect(await again("--ignore", "doubt")).toMatchObject([{ count: "24" }]);
    },
  );

  test("has the same warnings in the library, which names its own option", async () => {
    const { stdout, status } = await coverdance(["check", "--format", "jsonl"], withRules(A));
    const stands = { verdict: "unique", warnings: [WARNING] };
    expect([recordsOf(stdout), status]).toMatchObject([[stands], 0]);
    expect(library.check(withRules(A))).toMatchObject(stands);
    const reason = `${FOUND}; the option ignore: "rules" passes over it`;
    expect(library.count(DRAFT)).toMatchObject({ verdict: "undecided", reason, exact: false });
    expect(await library.batch("check", [DRAFT, withRules(A)])).toMatchObject([{ reason }, stands]);
    expect(() => library.solutions(DRAFT)).toThrow(reason);
    expect(library.count(DRAFT, { ignore: ["rules"] }).count).toBe(24n);
  });
});

test("a rounded puzzle gets no verdict from the library, and a draft of one row does", () => {
  const rounded = zeros(B).slice(0, 15).padEnd(81, "0");
  const warnings = [expect.stringContaining("a spreadsheet rounds")];
  expect(library.check(rounded)).toMatchObject({ verdict: "undecided", warnings });
  expect(library.check("123456789".padEnd(81, "0")).verdict).toBe("multiple");
});

test("the terminal shows twenty warnings, and counts the rest", async () => {
  const { stderr } = await coverdance(["check", "-q"], lines(Array(25).fill(withRules(A))));
  expect(stderr.match(/warning: line \d+/g)).toHaveLength(20);
  expect(stderr).toContain("5 more warnings");
});

test("a variant's name is noticed late in a long table", async () => {
  const rows = Array(500).fill(`${A},classic`);
  const text = lines("puzzle,style", rows, `${".".repeat(80)}1,Sudoku X`, rows);
  const { stdout } = await coverdance(["check", "--only", "undecided"], text);
  expect(stdout).toMatch(/^undecided\t502\t.*--ignore style passes over it\n$/);
});

test("each sheet of a workbook is read, and the others are named", async () => {
  const path = write(
    "book.xlsx",
    workbook({ Notes: [["Read me"]], One: [[A]], Two: [[A], [B.slice(1)]] }),
  );
  const { stdout, stderr, status } = await coverdance(["check", path]);
  const places = stdout.match(/^\w+\t[^\t]+/gm).map((text) => text.replace(path, ""));
  expect(places).toEqual(["unique\t (One):1", "unique\t (Two):1", "invalid\t (Two):2"]);
  expect([stderr, status]).toEqual([expect.stringContaining('passed over the sheet "Notes"'), 1]);
});

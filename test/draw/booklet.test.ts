import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { readPuzzle } from "../../src/read/read.js";
import { check } from "../../src/index.js";
import { Booklet } from "../../src/draw/booklet.js";
import { bookletEntry } from "../../src/draw/booklet-entry.js";
import { figuresOf, pagesOf, rowKiller } from "../support/booklets.js";
import { bundled, column, coverdance, linesOf, ROOT, scratch, start } from "../support/command.js";
import { layer, textsIn } from "../support/pictures.js";
import { CLASHING, EASTER_MONSTER, EMPTY, HILLSIDE, SMALL_COVER } from "../support/samples.js";

const { path, write } = scratch();
const lines = (...records) =>
  records.map((each) => `${typeof each === "string" ? each : JSON.stringify(each)}\n`).join("");
const copies = (count, record) => lines(record).repeat(count);
const draw = async (input, ...flags) => (await coverdance(["draw", ...flags], input)).stdout;
const counts = (html) => pagesOf(html).map(({ figures }) => figures.length);
const solutionOf = (puzzle) => check(puzzle).solutions[0];
const gridIn = (svg) => {
  const digits = { ...textsIn(svg, "givens"), ...textsIn(svg, "solved") };
  return Array.from(
    EMPTY,
    (_, i) => digits[`r${Math.floor(i / 9) + 1}c${(i % 9) + 1}`] ?? ".",
  ).join("");
};
const KILLER = rowKiller(solutionOf(EASTER_MONSTER));

/** For what needs no flag and no search: `times` copies of each record, laid out with no command. */
function bookletOf(records, { times = 1, perPage } = {}) {
  const booklet = new Booklet({ perPage });
  const entries = records.map((record) => bookletEntry(readPuzzle(record, {}).puzzle, {}));
  const pages = entries.flatMap((entry) => Array.from({ length: times }, () => booklet.add(entry)));
  return [...pages, ...booklet.end()].join("");
}

const POINT = 25.4 / 72;

describe("pages", () => {
  it("have the title, numbered puzzles, their rule once, and a number", async () => {
    const puzzles = bundled("named").slice(0, 8);
    const html = await draw(lines(...puzzles), "--title", "Week 1", "--answers");
    const pages = pagesOf(html);
    expect(pages.map(({ headings, footer }) => [...headings, footer].join())).toEqual([
      "Week 1,Page 1",
      "Week 1,Page 2",
      "Week 1,Answers,Page 3",
    ]);
    expect(counts(html)).toEqual([6, 2, 8]);
    expect(pages[1].figures.map(({ caption }) => caption)).toEqual([
      "7 9×9 Sudoku",
      "8 9×9 Sudoku",
    ]);
    expect(pages[1].figures[0].scale).toBe(pages[0].figures[0].scale);
    expect(pages[1].rules).toEqual([
      "Sudoku. Fill the grid so that every row, column and 3×3 box holds 1 to 9, once each.",
    ]);
    expect(figuresOf(html).puzzles.map(({ svg }) => gridIn(svg))).toEqual(puzzles);
    expect(
      pages[2].figures.map(({ caption, svg, notes }) => [caption, gridIn(svg), notes]),
    ).toEqual(puzzles.map((puzzle, i) => [`${i + 1}`, solutionOf(puzzle), []]));
  });

  it.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])("hold %i puzzles if asked", (perPage) => {
    const html = bookletOf([EASTER_MONSTER], { times: perPage + 1, perPage });
    expect(counts(html)).toEqual([perPage, 1]);
  });

  it("hold fewer of a large grid", () => {
    const samurai = [{ puzzle: ".".repeat(369) }];
    expect(counts(bookletOf(samurai, { times: 5 }))).toEqual([1, 1, 1, 1, 1]);
    expect(counts(bookletOf(samurai, { times: 5, perPage: 12 }))).toEqual([4, 1]);
    expect(counts(bookletOf([".".repeat(256)], { times: 3 }))).toEqual([2, 1]);
  });

  it("give a lone puzzle the whole width", () => {
    const [{ scale }] = figuresOf(bookletOf([EASTER_MONSTER])).puzzles;
    expect(scale * 360).toBeGreaterThan(170);
  });

  it("keep cage sums at six points, in the answers too", async () => {
    const html = await draw(copies(12, KILLER), "--per-page", "12", "--answers");
    expect(counts(html)).toEqual([9, 3, 9, 3]);
    for (const { svg, scale } of pagesOf(html).flatMap(({ figures }) => figures)) {
      expect(Object.keys(textsIn(svg, "sums"))).toHaveLength(36);
      for (const [, size] of layer(svg, "sums").matchAll(/font-size="(.*?)"/g))
        expect(size * scale).toBeGreaterThanOrEqual(6 * POINT);
    }
  });

  it("say whose a rule is, unless it is for all", () => {
    const [{ rules }] = pagesOf(bookletOf([KILLER, { puzzle: EMPTY, variant: "x" }, KILLER]));
    expect(rules.map((rule) => rule.split(".")[0])).toEqual([
      "Sudoku",
      "Cages (1, 3)",
      "Diagonals (2)",
    ]);
  });

  it("keep titles, notes and symbols as text", async () => {
    const text = "</title><script>&\"'";
    const record = { puzzle: "<b>&............", symbols: "<b>&", note: `${text}\u001b` };
    const html = await draw(
      lines(record, { puzzle: EMPTY, note: "😀".repeat(301) }),
      "--title",
      text,
      "--answers",
    );
    const [{ headings, figures, rules }] = pagesOf(html);
    expect([headings, figures[0].notes[0]]).toEqual([[text], `${text}\\x1b`]);
    expect(figures[1].notes[0]).toBe(`${"😀".repeat(300)}…`);
    expect(rules[0]).toContain("holds < b > &, once");
    expect(html).not.toMatch(/<script|&(?!#\d+;)/);
  });
});

describe("black ink", () => {
  it("has no colour, in any rule or overlay", { tags: "slow" }, async () => {
    const houses = [["r1c1", "r1c4", "r4c1", "r4c4"]];
    const others = lines(
      { puzzle: ".".repeat(16), houses, variant: "x,windoku" },
      '"#..2.....c......"',
    );
    const files = [join(ROOT, "examples/rules.jsonl"), write("cover.dlx", SMALL_COVER), "-"];
    const html = await draw(others, ...files, "--answers", "--solution", "--differences");
    expect(figuresOf(html).puzzles.at(-1).svg).toContain('class="black"');
    const paints = new Set(Array.from(html.matchAll(/ (?:fill|stroke)="(.*?)"/g), (m) => m[1]));
    expect([...paints].filter((paint) => !/^(none|#(\w\w?)\2\2)$/.test(paint))).toEqual([]);
    expect(paints).toContain("#000");
    expect(html).not.toContain("background");
  });

  it("tells givens from filled digits, and each kind of line from the others", async () => {
    const [{ svg }] = figuresOf(await draw(EASTER_MONSTER, "--answers")).answers;
    expect(layer(svg, "givens")).toContain('font-weight="600"');
    expect(layer(svg, "solved")).toMatch(/^<g class="solved" fill="#000" font-style="italic">/);
    const cells = ["r1c1", "r1c2", "r1c3"];
    const records = ["whisper", "renban", "region-sum", "palindrome"].map((type) => ({
      puzzle: EMPTY,
      constraints: [{ type, cells }],
    }));
    const shapes = figuresOf(bookletOf(records)).puzzles.map((figure) =>
      layer(figure.svg, "lines").replace(/ stroke(-width)?=".*?"/g, ""),
    );
    expect(new Set(shapes).size).toBe(4);
  });
});

describe("answers", () => {
  it("match their puzzles, and say when they are not the only one", async () => {
    const input = lines(HILLSIDE, HILLSIDE.slice(1), CLASHING, EASTER_MONSTER);
    const { status, stdout, stderr } = await coverdance(["draw", "--answers"], input);
    const { puzzles, answers } = figuresOf(stdout);
    expect(puzzles.map(({ caption, notes }) => [caption[0], notes.join().split(":")[0]])).toEqual([
      ["1", "Several solutions"],
      ["2", "No solution"],
      ["3", ""],
    ]);
    expect(
      answers.map(({ caption, notes, svg }) => [caption, notes.join(), svg && gridIn(svg)]),
    ).toEqual([
      ["1", "One of several solutions", solutionOf(HILLSIDE)],
      ["2", "No solution", undefined],
      ["3", "", solutionOf(EASTER_MONSTER)],
    ]);
    expect(stderr).toMatch(/line 1: several solutions.*line 2: 80 cells.*line 3: no solution/s);
    expect(status).toBe(1);
    expect((await coverdance(["draw", "--answers"], HILLSIDE)).status).toBe(1);
  });

  it("claim nothing that the budget left open", async () => {
    // Some of these puzzles find a solution within this budget, and some find none.
    const flags = ["draw", "--answers", "--engine", "dlx", "--max-nodes", "180"];
    const { status, stdout } = await coverdance(flags, lines(...bundled("named")));
    const { puzzles, answers } = figuresOf(stdout);
    const seen = new Set(
      answers
        .filter((_, i) => puzzles[i].notes[0]?.startsWith("Undecided"))
        .map(({ svg, notes }) => `${status} ${!!svg} ${notes[0]}`),
    );
    expect(seen).toEqual(
      new Set([
        "1 false No solution was found before the search stopped",
        "1 true A solution; there may be others",
      ]),
    );
  });

  it("end the booklet whole at their limit", { tags: "slow" }, async () => {
    const { status, stdout, stderr } = await coverdance(
      ["draw", "--answers"],
      copies(2001, "1234341221434..."),
    );
    const { puzzles, answers } = figuresOf(stdout);
    expect([status, puzzles.length, answers.at(-1).caption]).toEqual([2, 2000, "2000"]);
    expect(stderr).toContain("at most 2,000 puzzles");
  });

  it("are all there after Ctrl-C", async () => {
    const { child, seen, ended } = start(["draw", "--answers"]);
    child.stdin.write(copies(8, EASTER_MONSTER));
    await seen("stdout", /Page 1/);
    child.kill("SIGINT");
    const { status, stdout } = await ended;
    const { puzzles, answers } = figuresOf(stdout);
    expect([status, stdout.endsWith("</html>\n"), answers.length]).toEqual([
      130,
      true,
      puzzles.length,
    ]);
    expect(puzzles.length).toBeGreaterThan(6);
  });
});

describe("grades", () => {
  const FORMATS = ["text", "jsonl", "csv"];
  const MEASURES = [
    ["text", "grade"],
    ["text", "score,grade"],
    ["text", "grade,score"],
    ["jsonl", "grade,score"],
    ["csv", "grade,score"],
  ];
  const GENTLE = "gentle · 9×9 Sudoku";
  const output = async (args, input) => (await coverdance(args, input)).stdout;
  /** By the name of each input: its words in a booklet, its captions in a picture, and its note. */
  const shown = {};

  // Each input is one record in a file of its own, and one run of each command takes them all.
  beforeAll(async () => {
    const inputs = {};
    for (const format of FORMATS) {
      const made = await output(["generate", "--grade=gentle", "--seed=1", "--format", format]);
      inputs[`made ${format}`] = made;
      inputs[`rated ${format}`] = await output(["rate", "--format", format], made);
    }
    const noted = (note) => inputs["made text"].replace("gentle", note);
    for (const [format, measures] of MEASURES) {
      const flags = ["--format", format, "--measure", measures];
      inputs[`${format} ${measures}`] = await output(["rate", ...flags], noted("for Monday"));
    }
    const graded = await output(["rate"], noted("Tough") + noted("gentle\tby me") + HILLSIDE);
    [inputs.misgraded, inputs.repeated, inputs.ambiguous] = linesOf(graded);
    const tried = await output(["rate", "--measure", "te"], noted("gentle") + EASTER_MONSTER);
    [inputs.notedTrials, inputs.bareTrials] = linesOf(tried);

    const files = Object.values(inputs).map((text, i) => write(`graded-${i}`, text));
    const { puzzles } = figuresOf(await draw("", "--title", "A", ...files));
    const pictures = (await draw("", ...files)).split("<svg").slice(2);
    const notes = column(await output(["check", ...files]), 3);
    if ([puzzles, pictures, notes].some(({ length }) => length !== files.length))
      throw new Error("some input did not give exactly one puzzle");
    Object.keys(inputs).forEach((name, i) => {
      shown[name] = {
        words: [puzzles[i].caption.replace(`${i + 1} `, ""), ...puzzles[i].notes],
        captions: Array.from(pictures[i].matchAll(/"caption".*>(.*)</g), (m) => m[1]),
        note: notes[i],
      };
    });
  });

  it.each(MEASURES)("come from rate's %s with %s, beside the note", (format, measures) => {
    expect(shown[`${format} ${measures}`]).toEqual({
      words: [GENTLE, "for Monday"],
      captions: ["for Monday", "gentle"],
      note: "for Monday",
    });
  });

  it.each(FORMATS)("come once from generate's %s, rated or not", (format) => {
    for (const name of [`made ${format}`, `rated ${format}`])
      expect(shown[name]).toMatchObject({ words: [GENTLE], captions: ["gentle"] });
  });

  it("replace a note's grade, and are not repeated at its start", () => {
    expect(shown.misgraded.words).toEqual([GENTLE]);
    expect(shown.repeated.words).toEqual([GENTLE, "by me"]);
  });

  it("are not made up from other answers", () => {
    expect(shown.ambiguous.words).toEqual(["9×9 Sudoku"]);
    expect(shown.notedTrials.words).toEqual([GENTLE]);
    expect(shown.bareTrials.words).toEqual(["9×9 Sudoku"]);
  });
});

describe("refusals", () => {
  it.each([
    [["--answers", "-o", path("a.svg")], "one HTML file"],
    [["--title", "A", "-o", path("folder/")], "one HTML file"],
    [["--title", "A", "-o", path("a.pdf")], "save it as PDF"],
    [["--per-page", "2", "--format", "svg", "-o", path("a.html")], "one HTML file"],
    [["--per-page", "13", "-o", path("a.html")], "from 1 to 12"],
    [["--per-page", "0", "-o", path("a.html")], "from 1 to 12"],
    [["--title", "x".repeat(121), "-o", path("a.html")], "over 120 characters"],
  ])("%#: write nothing, and say why", async (flags, message) => {
    const { status, stderr } = await coverdance(["draw", ...flags], EASTER_MONSTER);
    expect([status, existsSync(flags.at(-1))]).toEqual([2, false]);
    expect(stderr).toContain(message);
  });

  it("leave the output alone when there is no puzzle", async () => {
    const old = write("old.html", "kept");
    expect((await coverdance(["draw", "--answers", "-o", old], "no puzzle here")).status).toBe(2);
    expect(readFileSync(old, "utf8")).toBe("kept");
  });

  it("leave out a puzzle whose rules do not fit", async () => {
    const tuples = Array.from({ length: 729 }, (_, i) =>
      [81, 9, 1].map((unit) => (Math.floor(i / unit) % 9) + 1),
    );
    const table = {
      puzzle: EMPTY,
      constraints: [{ type: "table", cells: ["r1c1", "r1c2", "r1c3"], tuples }],
    };
    const { status, stdout, stderr } = await coverdance(
      ["draw", "--title", "A"],
      lines(table, KILLER),
    );
    expect([status, counts(stdout)]).toEqual([2, [1]]);
    expect(stderr).toMatch(/line 1: .*over 2,000 characters/);
  });
});

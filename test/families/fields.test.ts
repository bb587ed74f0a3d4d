import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratch } from "../support/command.js";

const from = (name) => `from ${JSON.stringify(join(ROOT, `dist/types/${name}.js`))};`;
const PROGRAM = `
  import type { PuzzleFields } ${from("families/fields")}
  import type { Kind, PuzzleObject } ${from("families/index")}
  import type { GenerateVariants } ${from("families/sudoku/variants")}
  import type { Cage, Constraint, Puzzle, Result, SolveOptions } ${from("index")}
  import { check, draw, exactCover, generate, rate, solve } ${from("index")}

  const cells = ["r1c1", "r1c2"];
  const cages: Cage[] = [{ cells }, { sum: 3, cells }];
  const constraints: Constraint[] = [
    { type: "thermo", cells },
    { type: "whisper", cells },
    { type: "sum", cells, sum: 5 },
    // @ts-expect-error: no such type
    { type: "thermometer", cells },
    // @ts-expect-error: it needs a sum
    { type: "sum", cells },
    // @ts-expect-error: it has no sum
    { type: "thermo", cells, sum: 5 },
  ];
  const puzzles: PuzzleObject[] = [
    { puzzle: [[1, null]], variant: "x,anti-knight", cages, constraints },
    { puzzle: "", variant: "x,windoku,anti-king" },
    {} as PuzzleFields<Kind>,
    // @ts-expect-error: no such variant
    { puzzle: "", variant: "diagonal" },
    // @ts-expect-error: only generate takes it
    { puzzle: "", variant: "killer" },
    // @ts-expect-error: no such kind
    { puzzle: "", kind: "kakuro" },
  ];
  const made: GenerateVariants[] = ["killer", "jigsaw,x"];
  check(puzzles[0]);
  check(check(generate()));

  const puzzle: Puzzle = { puzzle: "", variant: "x", constraints };
  // @ts-expect-error: no such variant
  check(puzzle, { variant: "diagonal" });
  // @ts-expect-error: nor here
  generate({ variant: "killer,diagonal" });
  // @ts-expect-error: a Sudoku has no costs
  solve(puzzle, { cheapest: true });
  solve("", { kind: "cover", cheapest: true }).cost;
  solve(exactCover({ primary: [], options: [] }), { cheapest: true, take: [0] }).cost;
  const options: SolveOptions = { limit: 2 };
  solve("", options);
  // @ts-expect-error: that is a field of rate
  check(puzzle).grade;
  // @ts-expect-error: and that is one of check
  rate(puzzle).solutions;
  const results: Result[] = [check(puzzle), rate(puzzle), draw(puzzle), generate({ black: [2, 4] })];
  results.map(({ grade, svg, spare }) => [grade, svg, spare]);
`;
const { folder, write } = scratch();

test("the compiler checks a puzzle's rules", { tags: "slow" }, () => {
  const flags = ["--strict", "--noEmit", "--module", "nodenext", write("types.mts", PROGRAM)];
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  const { stdout, status } = spawnSync(tsc, flags, { cwd: folder, encoding: "utf8" });
  expect([stdout, status]).toEqual(["", 0]);
});

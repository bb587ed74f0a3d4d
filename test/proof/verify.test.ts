import { buildSync } from "esbuild";
import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../src/core/range.js";
import { checkSteps } from "../../src/proof/verify.js";
import { clauseLine } from "../../src/proof/formula.js";
import { bundled, ROOT } from "../support/command.js";
import { sudokuOf } from "../support/puzzles.js";
import { proofOf, rulingOn } from "./support.js";

const [EASTER_MONSTER] = bundled("named");
const unique = proofOf(sudokuOf(EASTER_MONSTER)).files;
const multiple = proofOf(sudokuOf("12..............")).files;
const diagonal = proofOf(sudokuOf("123.......4.....", { variant: "x" })).files;

const recount = (cnf, change) => cnf.replace(/(?<=p cnf \d+ )\d+/, (n) => Number(n) + change);
const withoutLastClause = (cnf) => recount(cnf.replace(/.*\n$/, ""), -1);
const asNone = (cnf) => cnf.replace(/c claim .*\n(c solution .*\n)*/, "c claim none\n");

test.each([
  ["a changed given", (s) => s.replace('"givens":"1', '"givens":"2'), /solution 1 breaks/],
  ["a dropped given", (s) => s.replace('"givens":"1', '"givens":".'), /line 6: it has "p cnf/],
  ["a changed unit clause", (s) => s.replace("\n1 0\n", "\n2 0\n"), /has "2 0" where .* "1 0"/],
  ["a dropped clause", (s) => s.replace("\n-1 -2 0\n", "\n"), /has "-1 -3 0" where .* "-1 -2 0"/],
  ["an added clause", (s) => `${s}-1 0\n`, /has "-1 0" where .* give nothing more/],
  ["an added clause that is counted", (s) => recount(`${s}-1 0\n`, 1), /it has "p cnf/],
  ["a clause in the header", (s) => s.replace("c claim", "0\nc claim"), /its header must give/],
  ["a cut", (s) => s.slice(0, 50_000), /^line \d+: it has/],
  ["a changed claim", (s) => s.replace("claim unique", "claim none"), /"none" does not go with 1/],
  ["a claim of none that keeps the last clause", asNone, /it has "p cnf/],
  ["a claim of none, made consistent", (s) => withoutLastClause(asNone(s)), /does not follow/],
  ["a changed solution", (s) => s.replace('solution "17', 'solution "18'), /solution 1 breaks/],
  ["a solution in another form", (s) => s.replace(/solution .*/, "solution [1]"), /not in the/],
  [
    "an unknown version",
    (s) => s.replace("format 2", "format 3"),
    /version 3, but .* versions 1 and 2/,
  ],
  ["an unknown rule", (s) => s.replace('"size"', '"arrows":[],"size"'), /missing, unknown/],
  ["a rule of the wrong type", (s) => s.replace('"size"', '"cages":[1],"size"'), /wrong type/],
  ["an unreadable given", (s) => s.replace('"givens":"1.', '"givens":"1?'), /do not fit/],
  ["no JSON", (s) => s.replace("puzzle {", "puzzle "), /puzzle is not JSON/],
  ["no header", (s) => s.replace(/^c .*\n/gm, ""), /does not begin as a coverdance proof/],
  ["nothing", () => "", /does not begin as a coverdance proof/],
])("a CNF with %s fails", (_, change, reason) => {
  expect(rulingOn({ ...unique, cnf: change(unique.cnf) }).fault?.reason).toMatch(reason);
});

test.each([
  ["no end", (s) => s.replace(/0\n$/, ""), /stops before the empty clause/],
  ["only its end", () => "0\n", /line 1: this step does not follow/],
  ["no first half", (s) => s.slice(s.indexOf("\n", s.length / 2)), /^line \d+: /],
  ["a cut in a line", (s) => s.slice(0, s.indexOf(" 0\n")), /line 1: this is not a clause/],
  ["nothing", () => "", /stops before the empty clause/],
  ["a step that does not follow", (s) => `-1 0\n${s}`, /line 1: this step does not follow/],
  ["a deleted given", (s) => `d 1 0\n-1 0\n${s}`, /line 1: this deletes a clause that is not/],
  ["a step deleted twice", (s) => s.replace(/^.*\n/, "$&d $&d $&"), /this deletes a clause/],
  [
    "each step deleted at once",
    (s) => s.replace(/^d .*\n/gm, "").replace(/^-?[1-9]\d* -?[1-9].*\n/gm, "$&d $&"),
    /not follow/,
  ],
  ["a new variable", (s) => `730 0\n${s}`, /the CNF has no variable 730/],
  ["more after its end", (s) => `${s}1 0\n`, /goes on after the empty clause/],
])("a DRAT with %s fails", (_, change, reason) => {
  const { fault } = rulingOn({ ...unique, drat: change(unique.drat) });
  expect(fault).toEqual({ part: "drat", reason: expect.stringMatching(reason) });
});

test("a dropped rule fails", () => {
  expect(rulingOn(diagonal).fault).toBeUndefined();
  const cnf = diagonal.cnf.replace(',"variant":"x"', "");
  expect(rulingOn({ ...diagonal, cnf }).fault?.reason).toMatch(/it has "p cnf/);
});

test("a claim of multiple needs two solutions that differ and obey the rules", () => {
  const [first, second] = multiple.cnf.match(/c solution .*\n/g);
  const reasonWith = (line) => rulingOn({ cnf: multiple.cnf.replace(second, line) }).fault?.reason;
  expect(reasonWith(second)).toBeUndefined();
  expect(reasonWith(first)).toBe("the two solutions are the same");
  expect(reasonWith(second.replace('"12', '"21'))).toMatch(/solution 2 breaks/);
  expect(reasonWith("")).toMatch(/does not go with 1 stated solution/);

  const asUnique = multiple.cnf.replace("claim multiple", "claim unique").replace(second, "");
  const forged = { cnf: withoutLastClause(asUnique), drat: "0\n" };
  expect(rulingOn(forged).fault?.reason).toMatch(/does not follow/);
});

test("a stated puzzle that is past a limit fails", () => {
  const cells = range(12).map((i) => `r1c${i + 1}`);
  const cages = range(8).map(() => ({ sum: 156, cells }));
  const puzzle = JSON.stringify({ kind: "sudoku", size: 25, givens: ".".repeat(625), cages });
  const cnf = asNone(unique.cnf).replace(/c puzzle .*/, `c puzzle ${puzzle}`);
  expect(rulingOn({ cnf }).fault?.reason).toMatch(/sets of digits, the limit/);
});

test("CRLF line ends do no harm", () => {
  const [cnf, drat] = [unique.cnf, unique.drat].map((text) => text.replaceAll("\n", "\r\n"));
  expect(rulingOn({ cnf, drat }).fault).toBeUndefined();
});

/** Unit propagation by its definition. */
function isRup(clauses, clause) {
  const trues = new Set(clause.map((literal) => -literal));
  if (clause.some((literal) => trues.has(literal))) return true;
  for (let size = -1; size < trues.size;) {
    size = trues.size;
    for (const other of clauses) {
      const open = other.filter((literal) => !trues.has(-literal));
      if (open.length === 0) return true;
      if (open.length === 1) trues.add(open[0]);
    }
  }
  return false;
}

test("a step is accepted exactly when it is RUP", () => {
  const clauseOf = (minLength) =>
    fc.uniqueArray(fc.constantFrom(1, 2, 3, 4, 5, -1, -2, -3, -4, -5), { minLength, maxLength: 3 });
  const list = (minLength, maxLength) => fc.array(clauseOf(minLength), { maxLength, size: "max" });
  const outcomes = new Set();
  fc.assert(
    fc.property(list(2, 30), list(1, 8), (clauses, lemmas) => {
      const steps = [...lemmas, []];
      const formula = { variables: 5, clauses, exclusions: [], text: "" };
      const wrong = steps.findIndex((step, i) => !isRup([...clauses, ...steps.slice(0, i)], step));
      let outcome = "holds";
      try {
        checkSteps(formula, steps.map(clauseLine).join(""));
      } catch (error) {
        outcome = error.message.split(":")[0];
      }
      expect(outcome).toBe(wrong < 0 ? "holds" : `line ${wrong + 1}`);
      outcomes.add(outcome);
    }),
    { numRuns: 2000 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(["holds", "line 1", "line 4"]));
});

test("verify imports no engine and no search", () => {
  const { metafile } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: ["src/cli/verify.ts"],
    bundle: true,
    platform: "node",
    packages: "external",
    metafile: true,
    write: false,
  });
  const files = Object.keys(metafile.inputs);
  expect(files).toContain("src/proof/propagator.ts");
  const searching = /^src\/(engine|search|logic|batch|proof\/(prove|steps))\b/;
  expect(files.filter((file) => searching.test(file))).toEqual([]);
});

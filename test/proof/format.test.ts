// The fixtures were written by the release that brought their version, and are never regenerated. If
// one stops verifying, so do users' proofs: undo the change, or add a version and keep reading this one.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { RULE_FIELDS } from "../../src/families/fields.js";
import { CONSTRAINT_TYPES } from "../../src/families/sudoku/constraints/index.js";
import { NAMED_GRIDS, VARIANTS } from "../../src/families/sudoku/variants.js";
import { ROOT } from "../support/command.js";
import { proofOf, rulingOn } from "./support.js";

/** The large files are kept in gzip. */
function proofsOf(version) {
  const folder = join(ROOT, `test/fixtures/proof-v${version}`);
  const proofs: Record<string, { cnf?: string; drat?: string }> = {};
  for (const file of readdirSync(folder)) {
    const [name, part, gzip] = file.split(".");
    const bytes = readFileSync(join(folder, file));
    (proofs[name] ??= {})[part] = String(gzip ? gunzipSync(bytes) : bytes);
  }
  return proofs;
}

describe.each([1, 2])("version %i", (version) => {
  const proofs = proofsOf(version);

  test.each(Object.keys(proofs))(
    "the proof %s still holds, and is written as version 2",
    (name) => {
      const { puzzle, claim, fault } = rulingOn(proofs[name]);
      expect(fault).toBeUndefined();
      expect(claim).toBe(name.split("-").at(-1));
      expect(proofOf(puzzle).files.cnf.split("\n", 1)).toEqual(["c coverdance proof format 2"]);
    },
  );
});

test("each family and each kind of rule has a fixture", () => {
  const proofs = [1, 2].flatMap((version) => Object.values(proofsOf(version)));
  const headers = proofs.map(({ cnf }) => cnf.slice(0, cnf.indexOf("p cnf"))).join("");
  // A named board is just its `grids`, to which the conformance run holds it.
  const variants = VARIANTS.filter((name) => name === "samurai" || !(name in NAMED_GRIDS));
  const rules = [...variants, ...RULE_FIELDS, ...CONSTRAINT_TYPES.keys(), "marks"];
  for (const word of ["sudoku", "str8ts", "cover", ...rules]) {
    expect(headers, word).toContain(`"${word}"`);
  }
});

// The fixtures were written by the first release, and are never regenerated. If one stops
// verifying, so do users' proofs: undo the change, or add a format version and keep reading this one.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { VARIANTS } from "../../src/puzzles/sudoku/houses.js";
import { ROOT } from "../support/command.js";
import { rulingOn } from "./support.js";

const FOLDER = join(ROOT, "test/fixtures/proof-v1");

/** The large files are kept in gzip. */
const proofs: Record<string, { cnf?: string; drat?: string }> = {};
for (const file of readdirSync(FOLDER)) {
  const [name, part, gzip] = file.split(".");
  const bytes = readFileSync(join(FOLDER, file));
  (proofs[name] ??= {})[part] = String(gzip ? gunzipSync(bytes) : bytes);
}

test.each(Object.keys(proofs))("the version 1 proof %s still holds", (name) => {
  const { claim, fault } = rulingOn(proofs[name]);
  expect(fault).toBeUndefined();
  expect(claim).toBe(name.split("-").at(-1));
});

test("each family and each kind of rule has a fixture", () => {
  const headers = Object.values(proofs).map(({ cnf }) => cnf.slice(0, cnf.indexOf("p cnf")));
  const rules = ["box", "regions", "houses", "cages", "symbols", "marks"];
  for (const word of ["sudoku", "str8ts", "cover", ...VARIANTS, ...rules]) {
    expect(headers.join(""), word).toContain(`"${word}"`);
  }
});

// The published counts that take too long for the other tests.
import { expect, test } from "vitest";
import { column, coverdance } from "../support/command.js";

test.each([
  [{ board: "3x4x5", pieces: "pentominoes" }, ["31520", "3940"]],
  [{ board: "8x8", pieces: [{ shape: "1x2", count: 32 }] }, ["12988816", "1629189"]],
])("%j has %j", async (fields, expected) => {
  const counted = async (...flags) =>
    column(
      (await coverdance(["count", ...flags], JSON.stringify({ kind: "packing", ...fields })))
        .stdout,
    )[0];
  expect([await counted(), await counted("--distinct")]).toEqual(expected);
});

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { withoutFlags } from "../../src/web/worker/flags.js";
import { ROOT } from "../support/command.js";

/** Messages that follow only from an option, a pipe or a way of reading that the page never uses. */
const UNREACHABLE = /chosenColumn|pausedAt|--from xlsx|--sheet|\/--from\|--kind\//;

it("has the page's own cure for every flag that a reader names", () => {
  const folder = join(ROOT, "src/formats");
  const lines = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".ts") && file !== "options.ts")
    .flatMap((file) => readFileSync(join(folder, file), "utf8").split("\n"))
    .filter(
      (line) => /^(?!\s*(\/\*|\*|\/\/)).*["'`].*--[a-z]/.test(line) && !UNREACHABLE.test(line),
    );
  expect(lines.length).toBeGreaterThan(10);
  const messages = lines.map((line) => withoutFlags(line.replace(/\$\{.*?\}/g, "x")));
  expect(messages.filter((message) => /--[a-z]/.test(message))).toEqual([]);
});

it("names the choice that does a flag's work, and leaves a user's own dashes", () => {
  expect(withoutFlags("no black cell; --kind sudoku reads a Sudoku")).toBe(
    "no black cell; “Read as Sudoku” reads a Sudoku",
  );
  expect(withoutFlags('"--foo" is not among the items')).toBe('"--foo" is not among the items');
});

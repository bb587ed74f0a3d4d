import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { column, coverdance, linesOf, scratch } from "../support/command.js";
import { preloading } from "../support/long-runs.js";

const { path } = scratch();
const onTerminal = async (command: string, input = "") =>
  (
    await coverdance(
      command.split(" "),
      input,
      preloading("test/cli/as-terminal.cjs", { NO_COLOR: "1" }),
    )
  ).stdout;
const piped = async (command: string) => (await coverdance(command.split(" "))).stdout;
const digitsOf = (lines: string[]) =>
  lines
    .join("")
    .replace(/[^\d·]/g, "")
    .replaceAll("·", ".");

test("a lone puzzle is drawn, and a list is not", async () => {
  const lines = linesOf(await onTerminal("solve 1..4..1.2.4..3.."));
  expect(digitsOf(lines.slice(0, 7))).toBe("1234341221434321");
  expect(column(await onTerminal("check", "1..4..1.2.4..3..\n".repeat(2)))).toEqual([
    "unique",
    "unique",
  ]);
});

test("a finished draft is drawn above its new givens, and above the line that a pipe gets", async () => {
  const command = "generate --draft 1..4............ --seed 1";
  const [lines, line] = [linesOf(await onTerminal(command)), (await piped(command)).trim()];
  const { add } = JSON.parse(await piped(`${command} --format jsonl`));
  expect(digitsOf(lines.slice(0, 7))).toBe(line);
  expect(lines.slice(7)).toEqual([`unique, with ${add.join(" ")}`, line]);
  expect(await onTerminal("generate --draft 1..4..1.2.4..3.. --seed 1")).toContain(
    "unique, as it was",
  );
});

test.each(["--size 4", "--draft 1..4............ -n 2"])("generate %s draws nothing", async (f) => {
  expect(await onTerminal(`generate ${f} --seed 1`)).toBe(await piped(`generate ${f} --seed 1`));
});

test("one new puzzle may go to a .json file, but several may not", async () => {
  const generate = (number: string) =>
    coverdance(["generate", "--size", "4", "--seed", "1", "-n", number, "-o", path("new.json")]);
  expect((await generate("2")).stderr).toContain("not one JSON value");
  await generate("1");
  expect(JSON.parse(readFileSync(path("new.json"), "utf8")).verdict).toBe("unique");
});

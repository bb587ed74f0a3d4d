// Everything that programs and scripts can rely on. A change here is a change to a promise:
// additions are fine, and `npx vitest run test/api -u` records them.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { createProgram } from "../src/cli/program.js";
import { ROOT } from "./support/command.js";

const STATEMENT = /^(?:export |declare |type |interface |import ).*?(?=^\S(?<![}\]])|(?![^]))/gms;

/** A declaration file's statements, without comments. */
const statementsOf = (file: string) =>
  readFileSync(file, "utf8")
    .replace(/^ *\/\*\*.*?\*\/\n/gms, "")
    .match(STATEMENT) ?? [];

/** Adds a name's declaration, and those of all the types that it mentions. */
function collect(file: string, name: string, found: Map<string, string>) {
  const word = new RegExp(`\\b${name}\\b`);
  for (const statement of statementsOf(file)) {
    const [, names, from] = /\{(.*)\} from "(\..*)\.js"/.exec(statement) ?? [];
    if (from && word.test(names)) {
      const original = new RegExp(`(\\w+) as ${name}\\b`).exec(names)?.[1] ?? name;
      collect(join(dirname(file), `${from}.d.ts`), original, found);
    }
    const declared = /^(?:export )?(?:declare )?(?:function|class|const|type|interface) (\w+)/.exec(
      statement,
    )?.[1];
    if (declared !== name || found.has(statement)) continue;
    found.set(statement, name);
    for (const mentioned of new Set(statement.match(/\b[A-Z]\w+/g)))
      collect(file, mentioned, found);
  }
}

test.each(["index", "cover", "node"])("the entry point %s", async (entry) => {
  const file = join(ROOT, `dist/types/${entry}.d.ts`);
  const lists = statementsOf(file).map((statement) => /\{(.*)\}/.exec(statement)[1]);
  const names = lists
    .join()
    .replace(/\w+ as /g, "")
    .match(/\b(?!type\b)\w+/g)
    .sort();
  const found = new Map();
  for (const name of names) collect(file, name, found);
  expect(names.filter((name) => ![...found.values()].includes(name))).toEqual([]);
  const declarations = [...found.keys()].map((text) => text.replace(/^(export )?(declare )?/, ""));
  await expect(
    `exports: ${names.join(", ")}\n\n${declarations.sort((a, b) => (a < b ? -1 : 1)).join("")}`,
  ).toMatchFileSnapshot(`fixtures/api/${entry}.txt`);
});

test("the command line", async () => {
  const lines = (await createProgram()).commands.flatMap((command) => [
    `${command.name()} ${command.usage()}`,
    ...command.options.map(({ flags, argChoices }) =>
      `  ${flags} ${argChoices?.join("|") ?? ""}`.trimEnd(),
    ),
  ]);
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("fixtures/api/commands.txt");
});

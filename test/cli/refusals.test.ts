import { readFileSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { createProgram } from "../../src/cli/program.js";
import { column, coverdance, scratch } from "../support/command.js";
import { EASTER_MONSTER } from "../support/samples.js";

const { folder, path, write } = scratch();
write("good.txt", EASTER_MONSTER);
write("prose.txt", "Nothing here yet.\n");
write(
  "image.png",
  Buffer.from("89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489", "hex"),
);
write("matrix.txt", "1 0 1\n0 1 0\n");
write("kept.txt", "earlier results");
symlinkSync(path("good.txt"), path("link.txt"));

test.concurrent.for([
  ["check missing.txt -o kept.txt", "missing.txt: no such file or folder"],
  ["check . -o kept.txt", "it is a folder"],
  ["check image.png -o kept.txt", "image.png: "],
  ["check prose.txt --format csv -o kept.txt", "prose.txt: no puzzle found"],
  ["check matrix.txt", "--kind cover reads it as exact cover"],
  ["check good.txt -o out.xlsx", "results are plain text"],
  ["check good.txt -o link.txt", "link.txt is also the input good.txt"],
  ["check good.txt -o nowhere/out.txt", "cannot write nowhere/out.txt: no such file or folder"],
  ["check good.txt --threads 0", "--threads"],
  ["check good.txt --only good", "Choose from unique"],
  ["check good.txt --variant chess", "chess"],
  ["solve good.txt --all --only unique", "cannot be filtered"],
  ["count good.txt --probes 100", "add --estimate"],
  ["chekc", "Did you mean check?"],
  ["", "Usage: coverdance"],
])("`%s` is refused, with nothing overwritten", async ([args, message], { expect }) => {
  const { status, stdout, stderr } = await coverdance(args.split(" ").filter(Boolean), "", {
    cwd: folder,
  });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/\bat .*\.js/);
  expect(readFileSync(path("good.txt"), "utf8")).toBe(EASTER_MONSTER);
  expect(readFileSync(path("kept.txt"), "utf8")).toBe("earlier results");
});

test("an unreadable file does not stop the others", async () => {
  const { status, stdout } = await coverdance(["check", "image.png", "good.txt"], "", {
    cwd: folder,
  });
  expect([status, column(stdout, 1)]).toEqual([2, ["good.txt:1"]]);
});

test("the version is the package's", async () => {
  expect((await coverdance(["--version"])).stdout).toBe(`${manifest.version}\n`);
});

test("every command's help has an example", async () => {
  for (const command of (await createProgram()).commands) {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toMatch(new RegExp(`Examples:\\n.*coverdance .*${command.name()}`));
  }
});

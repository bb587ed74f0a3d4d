import { linkSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { column, coverdance, scratch } from "../support/command.js";
import { preloading } from "../support/long-runs.js";
import { EASTER_MONSTER } from "../support/samples.js";

const { folder, path, write } = scratch();
const options = { cwd: folder, ...preloading("test/cli/as-windows.cjs") };
const run = (command: string, input = "") => coverdance(command.split(" "), input, options);
write("in.txt", EASTER_MONSTER);

test("an earlier output is not taken for the input, but a link to the input is", async () => {
  write("out.txt", "earlier results");
  expect(await run("check in.txt -q -o out.txt")).toMatchObject({ status: 0, stderr: "" });
  expect(column(readFileSync(path("out.txt"), "utf8"))).toEqual(["unique"]);
  linkSync(path("in.txt"), path("link.txt"));
  expect((await run("check in.txt -o link.txt")).stderr).toContain("is also the input");
});

test("nor is an earlier file in a folder", async () => {
  for (let i = 0; i < 2; i++) {
    expect(await run("export --to dlx in.txt -q -o out/")).toMatchObject({ status: 0, stderr: "" });
  }
  expect((await run("export --to dlx out/1.dlx -o out/")).stderr).toContain("is also the input");
});

test("the prompt names the keys that end the input", async () => {
  expect((await run("check", EASTER_MONSTER)).stderr).toContain("end with Ctrl-Z and Enter.");
});

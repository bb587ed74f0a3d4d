// Airline crews and rotas, and problems with very many options. None is given a flag.
import { expect, test } from "vitest";
import { column, coverdance } from "../support/command.js";
import { dataLines, dataPath } from "./data.js";

const COSTS = dataLines("costs/expected.tsv")
  .slice(1)
  .map((line) => line.split("\t"));

test.each(COSTS)("the least cost of %s is %s", async (name, cost) => {
  const { status, stdout } = await coverdance(["solve", "--cheapest", dataPath(`costs/${name}`)]);
  const found = status === 0 ? stdout.trim().split("\tcost ")[1] : column(stdout)[0];
  expect(found).toBe(cost);
});

test("the districts are counted", async () => {
  const { stdout } = await coverdance(["count", dataPath("hard/districts-80k.dlx.gz")]);
  expect(column(stdout)).toEqual(["19438"]);
});

import { expect, test } from "vitest";
import { barChart, columnChart } from "../../src/write/chart.js";

const numbersIn = (svg: string, pattern: RegExp) =>
  Array.from(svg.matchAll(pattern), ([, n]) => Number(n));

test.each([[[10, 20, 40]], [[0, 1, 1.01, 2, 5000, 5050, 3e6]]])(
  "bars of %j grow across groups",
  (values) => {
    const groups = values.map((value) => ({
      title: "",
      bars: [{ label: "", value, text: "", isOurs: true }],
    }));
    const lengths = numbersIn(barChart("", groups), /width="([\d.]+)" height="15"/g);
    expect(lengths).toEqual([...new Set(lengths)].sort((a, b) => a - b));
    expect(lengths).toHaveLength(values.length);
  },
);

test("a long label is wrapped, and loses nothing", () => {
  const label = "W".repeat(90);
  const chart = barChart("", [
    { title: "", bars: [{ label, value: 1, text: "1", isOurs: false }] },
  ]);
  const lines = chart.match(/W+/g)!;
  expect([lines.length > 3, lines.join("")]).toEqual([true, label]);
});

test("a column is in sight unless it is zero", () => {
  const columns = [1e6, 1, 0].map((value) => ({ label: "<a>", value }));
  const chart = columnChart("", columns, "");
  expect(numbersIn(chart, /height="([\d.]+)" fill="#1f/g)).toEqual([200, 2, 0]);
  expect(chart).toContain("<title>&#60;a&#62;: 1,000,000</title>");
});

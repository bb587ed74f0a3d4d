import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { csvCell, jsonLine, markup, visible } from "../../src/write/escape.js";
import { duration, figure, grouped } from "../../src/write/wording.js";

const text = fc.string({
  unit: fc.oneof(
    fc.constantFrom(...'\t\r\n\x1b\x9b\u2028\u202e",;=+-@<& '.split("")),
    fc.string({ unit: "binary", maxLength: 1 }),
  ),
});
const CONTROL = /[\p{Cc}\u2028\u202e]/u;

test("control codes are spelt out", () => {
  expect(visible("a\tb\r\n\x1b[2J\x9b\u202eé")).toBe("a\\tb\\r\\n\\x1b[2J\\x9b\\u202eé");
});

test("JSON keeps any note whole, with no raw control code", () => {
  fc.assert(
    fc.property(text, (note) => {
      const line = jsonLine({ count: 2n ** 70n, note });
      expect(line).not.toMatch(CONTROL);
      expect(JSON.parse(line)).toEqual({ count: "1180591620717411303424", note });
    }),
  );
});

test("a CSV cell stays one cell, and is never a formula", () => {
  fc.assert(
    fc.property(text, (note) => {
      const [[first, cell, last], ...more] = Papa.parse(`a,${csvCell(note)},z`, {
        delimiter: ",",
      }).data;
      expect([first, last, more]).toEqual(["a", "z", []]);
      expect(cell).not.toMatch(/^\s*[=+\-@]/);
      expect(cell).not.toMatch(CONTROL);
    }),
  );
  expect(csvCell('=HYPERLINK("x")')).toBe('"\'=HYPERLINK(""x"")"');
});

test("markup cannot open a tag or close an attribute", () => {
  expect(markup('<b a="1">&\'\0')).toBe("&#60;b a=&#34;1&#34;&#62;&#38;&#39;\\x00");
});

test("numbers and times read well", () => {
  expect([grouped(148357268n), grouped(999), figure(1234.5), figure(0.04567)]).toEqual([
    "148,357,268",
    "999",
    "1,235",
    "0.0457",
  ]);
  expect([12, 1500, 150_000, 3e8, 1e25].map(duration)).toEqual([
    "12 ms",
    "1.5 s",
    "2.5 min",
    "3.5 days",
    "3e14 years",
  ]);
});

// Prints booklets with the Chromium that is on PATH.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { check } from "../../src/index.js";
import { pagesOf, rowKiller } from "../support/booklets.js";
import { launchChromium } from "../support/chromium.js";
import { coverdance, recordsOf, ROOT } from "../support/command.js";
import { EASTER_MONSTER } from "../support/samples.js";

const EXAMPLES = recordsOf(readFileSync(join(ROOT, "examples/rules.jsonl"), "utf8"));
const PLAIN = { puzzle: EASTER_MONSTER };
const AWKWARD = [
  ...Array(13).fill(PLAIN),
  ...Array(4).fill(rowKiller(check(EASTER_MONSTER).solutions[0])),
  { ...PLAIN, note: "a long note ".repeat(50) },
  { ...PLAIN, note: "W".repeat(500) },
  { puzzle: ".".repeat(369), note: "a long note ".repeat(50) },
  { puzzle: ".".repeat(625) },
  ...EXAMPLES,
  {
    puzzle: ".".repeat(36),
    constraints: EXAMPLES.slice(0, 18).flatMap((each) => each.constraints ?? []),
  },
];

let browser, page;

beforeAll(async () => {
  browser = await launchChromium();
  page = await browser.newPage();
});
afterAll(() => browser?.close());

/** Runs in the page: whatever sticks out of the part that is meant to hold it. */
function overflows() {
  const parts = document.querySelectorAll("section, header, .figures, figure");
  return Array.from(parts)
    .filter(
      (part) =>
        part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1,
    )
    .map((part) => `${part.tagName}: ${part.textContent.slice(0, 80)}`);
}

it.each(
  [[], ...Array.from({ length: 12 }, (_, i) => ["--per-page", `${i + 1}`])].map((flags) => [flags]),
)("prints each page on one sheet of A4 or Letter, with %j", async (flags) => {
  const input = AWKWARD.map((record) => JSON.stringify(record)).join("\n");
  const title = "A very Wide title ".repeat(6);
  const { stdout } = await coverdance(["draw", "--answers", "--title", title, ...flags], input);
  const pages = pagesOf(stdout);
  expect(pages.flatMap(({ figures }) => figures)).toHaveLength(2 * AWKWARD.length);
  await page.setContent(stdout);
  expect(await page.evaluate(overflows)).toEqual([]);
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(pages.length);
  }
});

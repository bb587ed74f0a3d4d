import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { bundled, coverdance, linesOf, scratch } from "../support/command.js";

const { write } = scratch();
const puzzles = bundled("sudoku");
const member = (times) => gzipSync(`${puzzles.join("\n")}\n`.repeat(times));
const checked = (name, ...parts) =>
  coverdance(["check", write(name, Buffer.concat(parts)), "--threads", "1"]);

test.concurrent.each([
  [1, 512],
  [5, 512],
  [1, 2 ** 21],
])(
  "gzip of %i lists and %i zeros is read whole, and refused if more follows",
  async (times, length) => {
    const [packed, zeros] = [member(times), Buffer.alloc(length)];
    const whole = await checked(`${times}-${length}.gz`, packed, packed, zeros);
    expect([whole.status, linesOf(whole.stdout).length]).toEqual([0, 2 * times * puzzles.length]);
    const { status, stderr } = await checked(`${times}-${length}-more.gz`, packed, zeros, packed);
    expect([status, stderr]).toEqual([2, expect.stringContaining("damaged")]);
  },
);

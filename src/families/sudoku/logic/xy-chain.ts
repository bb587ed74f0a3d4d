// Cells with two candidates each, in which each cell's second digit is the next cell's first. If
// the chain starts and ends on one digit, one of its ends holds it.
import type { Candidate, Grid } from "../../../logic/grid.js";
import type { Finder, Inference } from "../../../logic/rule.js";
import { bitCount, lowestBit } from "../../../logic/sets.js";
import { chainSentences, type Words } from "../../../logic/words.js";

/** A cell, with the digit that it holds if the chain's first cell lacks the first digit. */
type Chain = readonly Candidate[];

function otherDigit(grid: Grid, { cell, digit }: Candidate): Candidate {
  return { cell, digit: lowestBit(grid.marks[cell] & ~(1 << digit)) };
}

/** A shortest chain to each candidate that is forced at exactly this length. */
function chainsFrom(grid: Grid, start: Candidate, length: number): Chain[] {
  let chains: Chain[] = [[otherDigit(grid, start)]];
  const reached = new Int32Array(grid.marks.length);
  while (chains.length > 0 && chains[0].length < length) {
    const longer: Chain[] = [];
    for (const chain of chains) {
      const { cell: last, digit } = chain[chain.length - 1];
      for (const cell of grid.layout.peers[last]) {
        const isNext = grid.marks[cell] & ~reached[cell] & (1 << digit);
        if (!isNext || bitCount(grid.marks[cell]) !== 2) continue;
        if (chain.some((link) => link.cell === cell)) continue;
        reached[cell] |= 1 << digit;
        longer.push([...chain, otherDigit(grid, { cell, digit })]);
      }
    }
    chains = longer;
  }
  return chains;
}

function inferenceOf(grid: Grid, start: Candidate, chain: Chain): Inference | undefined {
  const { cellNames } = grid.layout;
  const end = chain[chain.length - 1];
  if (end.digit !== start.digit) return undefined;
  const cells = chain.map((link) => link.cell);
  const eliminations = grid.seeing([start.cell, end.cell], start.digit);
  if (eliminations.length === 0) return undefined;
  const terms = chain.map(({ cell, digit }, i) => {
    const left = (chain[i - 1] ?? start).digit;
    return `{n${grid.symbol(left)} n${grid.symbol(digit)}}${cellNames[cell]}`;
  });
  const tell = (words: Words): string =>
    chainSentences(words, [
      ...chain
        .slice(0, -1)
        .map(({ cell, digit }) => `${cellNames[cell]} would be ${grid.symbol(digit)}`),
      `${cellNames[end.cell]} would have no digit left`,
    ]);
  return { cells, why: terms.join(" - "), eliminations, tell };
}

export function xyChains(length: number): Finder<Grid> {
  return function* (grid) {
    for (let cell = 0; cell < grid.marks.length; cell++) {
      for (const start of bitCount(grid.marks[cell]) === 2 ? grid.candidates([cell], ~0) : []) {
        if (bitCount(grid.marks[cell]) !== 2) break;
        for (const chain of chainsFrom(grid, start, length)) {
          const inference = inferenceOf(grid, start, chain);
          if (inference) yield inference;
        }
      }
    }
  };
}

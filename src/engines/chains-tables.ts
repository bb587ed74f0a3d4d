// Writes a problem into the tables that assembly/chains/layout.ts describes.
import type { Budget } from "../core/budget.js";
import { type CoverProblem, optionCount } from "../core/problem.js";
import { range } from "../core/range.js";
import { type Global, reserve } from "./wasm.js";

export interface TableExports {
  readonly memory: WebAssembly.Memory;
  readonly setBytes: Global;
  readonly links: Global;
  readonly variableLists: Global;
  readonly memberLists: Global;
  readonly root: Global;
  arrange(candidates: number, variables: number, entries: number): number;
  prepare(): void;
}

function writeLists(words: Int32Array, address: Global, lists: readonly number[][]): void {
  const first = address.value / 4;
  let next = first + lists.length + 1;
  lists.forEach((list, index) => {
    words[first + index] = next * 4;
    for (const value of list) words[next++] = value;
  });
  words[first + lists.length] = next * 4;
}

/** Options that share an item are linked, unless they give it the same colour. */
function writeLinks(wasm: TableExports, options: number[], colors: number[], budget: Budget): void {
  const setBytes = wasm.setBytes.value;
  const links = new Uint8Array(wasm.memory.buffer, wasm.links.value);
  options.forEach((option, i) => {
    for (let j = 0; j < options.length; j++) {
      if (j === i || (colors[i] !== 0 && colors[i] === colors[j])) continue;
      links[option * setBytes + (options[j] >> 3)] |= 1 << (options[j] & 7);
    }
    if (i % 64 === 63) budget.spend(0);
  });
}

export function writeTables(wasm: TableExports, problem: CoverProblem, budget: Budget): void {
  const { primaryCount, itemCount, starts, entries } = problem;
  const members = range(itemCount).map((): number[] => []);
  const colors = range(itemCount).map((): number[] => []);
  const variables = range(optionCount(problem)).map((option) => {
    const own: number[] = [];
    for (let entry = starts[option]; entry < starts[option + 1]; entry++) {
      const item = entries[entry];
      members[item].push(option);
      colors[item].push(problem.colors?.[entry] ?? 0);
      if (item < primaryCount) own.push(item);
    }
    return own;
  });

  reserve(wasm.memory, wasm.arrange(variables.length, primaryCount, entries.length));
  const words = new Int32Array(wasm.memory.buffer);
  words.fill(0, wasm.links.value / 4, wasm.root.value / 4);
  writeLists(words, wasm.variableLists, variables);
  writeLists(words, wasm.memberLists, members.slice(0, primaryCount));
  members.forEach((options, item) => writeLinks(wasm, options, colors[item], budget));
  wasm.prepare();
}

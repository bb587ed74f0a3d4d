import { type CoverProblem, optionCount } from "../core/problem.js";
import { range } from "../core/range.js";
import type { Puzzle } from "../puzzles/index.js";

/** Knuth's programs hold a name in 8 bytes, and a colour in one. */
const FITTING_NAME = /^[!-9;-{}~]{1,8}$/;
const COLORS =
  "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!\"#$%&'()*+,-./;<=>?@[\\]^_`{}~";

/** Keeps each of the user's names that fits, and makes the others from the item's number. */
function nameItems(count: number, given: readonly string[]): string[] {
  const kept = new Set(given.filter((name) => FITTING_NAME.test(name)));
  let spare = count;
  return range(count).map((item) => {
    if (kept.has(given[item])) return given[item];
    let name = `i${item}`;
    while (kept.has(name)) name = `i${spare++}`;
    return name;
  });
}

function withBounds(name: string, item: number, { bounds }: CoverProblem): string {
  const [least, most] = [bounds?.least[item] ?? 1, bounds?.most[item] ?? 1];
  if (least !== most) return `${least}:${most}|${name}`;
  return most === 1 ? name : `${most}|${name}`;
}

/** Colours matter only within an item, so each item starts again at the first character. */
function colorNamer(): (item: number, color: number) => string {
  const indexesByItem: Map<number, number>[] = [];
  return (item, color) => {
    const indexes = (indexesByItem[item] ??= new Map());
    if (!indexes.has(color)) indexes.set(color, indexes.size);
    const index = indexes.get(color)!;
    return COLORS[index] ?? String(index);
  };
}

/**
 * A puzzle in Knuth's format, with the same number of solutions. Each given's option also covers
 * an item of its own, which forces it into every cover: givens that clash then leave none.
 */
export function writeKnuth(puzzle: Puzzle): string {
  const { problem, taken, refused } = puzzle.encode();
  const { primaryCount, itemCount, starts, entries, colors, costs } = problem;
  const names = nameItems(itemCount, puzzle.kind === "cover" ? puzzle.names.itemNames : []);
  const givenItems = new Map(taken.map((option, i) => [option, `g${i}`]));
  const colorName = colorNamer();

  const primary = range(primaryCount).map((item) => withBounds(names[item], item, problem));
  const secondary = primaryCount < itemCount ? ["|", ...names.slice(primaryCount)] : [];
  const lines = [[...givenItems.values(), ...primary, ...secondary].join(" ")];
  const isRefused = new Set(refused);
  for (let option = 0; option < optionCount(problem); option++) {
    if (isRefused.has(option)) continue;
    const words = givenItems.has(option) ? [givenItems.get(option)!] : [];
    for (let entry = starts[option]; entry < starts[option + 1]; entry++) {
      const [item, color] = [entries[entry], colors?.[entry] ?? 0];
      words.push(color === 0 ? names[item] : `${names[item]}:${colorName(item, color)}`);
    }
    if (costs?.[option]) words.push(`|${costs[option]}`);
    lines.push(words.join(" "));
  }
  return `${lines.join("\n")}\n`;
}

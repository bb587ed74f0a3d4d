// A puzzle as a file for other solvers.
import type { Budget } from "../core/budget.js";
import { type CoverProblem, optionCount } from "../core/problem.js";
import { range } from "../core/range.js";
import { palettesOf } from "../families/cover/restate.js";
import type { Puzzle } from "../families/index.js";
import { formulaOf } from "./formula.js";
import { type Origin, proofOf, PROOFS, puzzleComments } from "./header.js";

/** Knuth's programs hold a name in 8 bytes, and a colour in one. */
const FITTING_NAME = /^[!-9;-{}~]{1,8}$/;
const COLORS =
  "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!\"#$%&'()*+,-./;<=>?@[\\]^_`{}~";
/** DLX3 reads seven digits of a bound. No problem has that many options, so more would say the same. */
const MAX_BOUND = 9_999_999;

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
  const least = Math.min(bounds?.least[item] ?? 1, MAX_BOUND);
  const most = Math.min(bounds?.most[item] ?? 1, MAX_BOUND);
  if (least !== most) return `${least}:${most}|${name}`;
  return most === 1 ? name : `${most}|${name}`;
}

/**
 * The names of all items, and the word for each entry of the options. Where an item has more colours than there are
 * characters, a colour's number takes several digits, and each further digit colours a secondary
 * item that is added for it. Options agree on all of those exactly when they agree on the colour.
 */
function spelling(
  problem: CoverProblem,
  options: readonly number[],
  givenNames: readonly string[],
): { names: string[]; wordOf: (entry: number) => string } {
  // Colours matter only within an item, so each item numbers its own.
  const palettes = palettesOf(problem, options);
  const digitItems = new Map<number, number[]>();
  let { itemCount } = problem;
  for (const [item, { size }] of palettes) {
    const items = [item];
    while (COLORS.length ** items.length < size) items.push(itemCount++);
    digitItems.set(item, items);
  }
  const names = nameItems(itemCount, givenNames);
  const wordOf = (entry: number): string => {
    const [item, color] = [problem.entries[entry], problem.colors?.[entry]];
    if (!color) return names[item];
    const number = palettes.get(item)!.get(color)!;
    const digit = (place: number): string =>
      COLORS[Math.floor(number / COLORS.length ** place) % COLORS.length];
    return digitItems
      .get(item)!
      .map((digitItem, place) => `${names[digitItem]}:${digit(place)}`)
      .join(" ");
  };
  return { names, wordOf };
}

/**
 * A puzzle in Knuth's format, with the same number of solutions. Each given's option also covers
 * an item of its own, which forces it into every cover: givens that clash then leave none.
 */
export function writeKnuth(puzzle: Puzzle): string {
  const { problem, taken, refused } = puzzle.encode();
  const { primaryCount, itemCount, starts, costs } = problem;
  const isRefused = new Set(refused);
  const options = range(optionCount(problem)).filter((option) => !isRefused.has(option));
  const givenNames = PROOFS[puzzle.kind]?.itemNames?.(puzzle) ?? [];
  const { names, wordOf } = spelling(problem, options, givenNames);
  const givenItems = new Map(taken.map((option, i) => [option, `g${i}`]));

  const primary = range(primaryCount).map((item) => withBounds(names[item], item, problem));
  const secondary = primaryCount < itemCount ? ["|", ...names.slice(primaryCount)] : [];
  const lines = [[...givenItems.values(), ...primary, ...secondary].join(" ")];
  for (const option of options) {
    const words = givenItems.has(option) ? [givenItems.get(option)!] : [];
    for (let entry = starts[option]; entry < starts[option + 1]; entry++) words.push(wordOf(entry));
    if (costs?.[option]) words.push(`|${costs[option]}`);
    lines.push(words.join(" "));
  }
  return `${lines.join("\n")}\n`;
}

/** The first line of each kind of file: a comment, by which a later run knows it for its own. */
export const EXPORT_SIGNATURES = {
  dlx: "| coverdance export\n",
  cnf: "c coverdance export\n",
} as const;
export type ExportForm = keyof typeof EXPORT_SIGNATURES;

/** @throws for CNF: TooLarge, UsageError for multiplicities, and SliceOver. */
export function exportPuzzle(
  puzzle: Puzzle,
  to: ExportForm,
  origin: Origin,
  budget: Budget,
): string {
  if (to === "dlx") return EXPORT_SIGNATURES.dlx + writeKnuth(puzzle);
  const matrix = proofOf(puzzle).matrix(puzzle);
  const { text } = formulaOf(matrix, [], budget);
  const legend = matrix.legend().map((line) => `c ${line}\n`);
  return EXPORT_SIGNATURES.cnf + puzzleComments(puzzle, origin) + legend.join("") + text;
}

// A cage or a compartment holds one of several sets of digits. This says which, and why.
import type { Reading } from "./grid.js";
import { bitCount, bitsOf, firstDigits, lowestBit, minimalPart } from "./sets.js";
import { clausesOf, listOf, type Words } from "./words.js";

export interface Narrowing {
  /** What the cells have, such as "a 5 and no place for a 4". */
  readonly has?: string;
  /** What single cells may hold, such as "r1c2 is at least 6". */
  readonly limits: readonly string[];
  /** The sets that this alone leaves. */
  readonly sets: readonly number[];
  readonly reads: readonly Reading[];
}

/** The cells hold all of `digits`, none of them, or in `cell` one of them. */
interface Observation {
  readonly sort: "needed" | "missing" | "cell";
  readonly digits: number;
  readonly cell?: number;
}

/** More of a cell's candidates than this are listed only if nothing shorter will do. */
const MOST_LISTED = 3;

function allows({ sort, digits }: Observation, set: number): boolean {
  return ((set & digits) === 0) === (sort === "missing");
}

function fewest(
  facts: readonly Observation[],
  isEnough: (some: readonly Observation[]) => boolean,
): Observation[] {
  if (isEnough([])) return [];
  const one = facts.find((fact) => isEnough([fact]));
  return one ? [one] : minimalPart(facts, isEnough);
}

/** The plainest thing to say of a cell's candidates, and the digits that it leaves the cell. */
function describe(
  words: Words,
  cell: number,
  isEnough: (digits: number) => boolean,
): [clause: string, digits: number] {
  const { marks, layout } = words.grid;
  const [own, all, name] = [marks[cell], firstDigits(layout.size), words.cells([cell])];
  if (bitCount(own) <= MOST_LISTED) return [words.are([cell], own), own];
  const [low, high] = [lowestBit(own), bitsOf(own).at(-1)!];
  const [fromLow, toHigh] = [all & ~firstDigits(low - 1), firstDigits(high)];
  if (layout.symbols.every((symbol, i) => symbol === `${i + 1}`)) {
    if (isEnough(fromLow)) return [`${name} is at least ${low}`, fromLow];
    if (isEnough(toHigh)) return [`${name} is at most ${high}`, toHigh];
  }
  const leftBy = (lacking: readonly number[]): number =>
    lacking.reduce((set, digit) => set & ~(1 << digit), all);
  const lacking = minimalPart(bitsOf(all & ~own), (some) => isEnough(leftBy(some)));
  if (lacking.length >= bitCount(own)) return [words.are([cell], own), own];
  return [words.areNot([cell], all & ~leftBy(lacking)), leftBy(lacking)];
}

/**
 * The plainest facts that leave only sets that pass. The cells must hold the digits of `owed`, since
 * its cells, which are the rest of their line, cannot.
 */
export function narrow(
  words: Words,
  cells: readonly number[],
  all: readonly number[],
  passes: (set: number) => boolean,
  owed: Reading = { cells: [], digits: 0 },
): Narrowing {
  if (all.every(passes)) return { limits: [], sets: all, reads: [] };
  const { grid } = words;
  const each = (sort: Observation["sort"], digits: number): Observation[] =>
    bitsOf(digits).map((digit) => ({ sort, digits: 1 << digit }));
  // A player sees all the digits that the cells hold, and would wonder at one that was left out.
  const placed = grid.placedIn(cells);
  const open = all.filter((set) => (set & placed) === placed);
  const leftBy = (facts: readonly Observation[]): number[] =>
    open.filter((set) => facts.every((fact) => allows(fact, set)));
  const isEnough = (facts: readonly Observation[]): boolean => leftBy(facts).every(passes);
  const facts = fewest(
    [
      ...each("missing", firstDigits(grid.layout.size) & ~grid.allowedIn(cells)),
      ...cells
        .filter((cell) => grid.marks[cell] !== 0)
        .map((cell) => ({ sort: "cell" as const, digits: grid.marks[cell], cell })),
      ...each("needed", owed.digits),
    ],
    isEnough,
  );

  const limits: string[] = [];
  const reads: Reading[] = [];
  for (const [i, fact] of facts.entries()) {
    if (fact.cell === undefined) continue;
    const [clause, digits] = describe(words, fact.cell, (some) =>
      isEnough(facts.with(i, { ...fact, digits: some })),
    );
    facts[i] = { ...fact, digits };
    limits.push(clause);
    reads.push({ cells: [fact.cell], digits: ~digits });
  }
  const [missing, needed] = ["missing", "needed"].map((sort) =>
    facts.reduce((set, fact) => (fact.sort === sort ? set | fact.digits : set), 0),
  );
  const phrases = placed === 0 ? [] : [words.some(placed, "and")];
  if (missing !== 0) phrases.push(`no place for ${words.some(missing)}`);
  if (needed !== 0) phrases.push(`the only room in its line for ${words.some(needed, "and")}`);
  reads.push({ cells, digits: missing }, { cells: needed ? owed.cells : [], digits: needed });
  return {
    has: phrases.length > 0 ? listOf(phrases) : undefined,
    limits,
    sets: leftBy(facts),
    reads,
  };
}

/** "the cage has a 5, and r1c2 is at most 3". Undefined if nothing need be said. */
export function causeOf({ has, limits }: Narrowing, name: string): string | undefined {
  if (has) return clausesOf([`${name} has ${has}`, ...limits]);
  return limits.length > 0 ? `${clausesOf(limits)} in ${name}` : undefined;
}

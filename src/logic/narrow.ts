// A cage or a compartment holds one of several sets of digits. A hint says what rules out the others.
import { bitsOf, firstDigits, minimalPart } from "./sets.js";
import { listOf, type Words } from "./words.js";

export interface Narrowing {
  /** What the cells have, such as "a 5 and no place for a 4". Absent if nothing need be said. */
  readonly has?: string;
  /** The sets that this alone leaves. */
  readonly sets: readonly number[];
}

/** The cells hold all of `digits`, none of them, or in `cell` one of them. */
interface Observation {
  readonly sort: "placed" | "needed" | "missing" | "cell";
  readonly digits: number;
  readonly cell?: number;
}

function allows({ sort, digits }: Observation, set: number): boolean {
  return ((set & digits) === 0) === (sort === "missing");
}

/** The plainest facts that leave only sets that pass. The cells must hold the digits in `owed`. */
export function narrow(
  words: Words,
  cells: readonly number[],
  all: readonly number[],
  passes: (set: number) => boolean,
  owed: number = 0,
): Narrowing {
  const { grid } = words;
  const each = (sort: Observation["sort"], digits: number): Observation[] =>
    bitsOf(digits).map((digit) => ({ sort, digits: 1 << digit }));
  const given = each("placed", grid.placedIn(cells));
  const others: Observation[] = [
    ...each("missing", firstDigits(grid.layout.size) & ~grid.allowedIn(cells)),
    ...cells
      .filter((cell) => grid.marks[cell] !== 0)
      .map((cell) => ({ sort: "cell" as const, digits: grid.marks[cell], cell })),
    ...each("needed", owed),
  ];
  const leftBy = (facts: readonly Observation[]): number[] =>
    all.filter((set) => facts.every((fact) => allows(fact, set)));
  // A player sees all the digits that the cells hold, and would wonder at one that was left out.
  const facts = all.every(passes)
    ? []
    : [...given, ...minimalPart(others, (some) => leftBy([...given, ...some]).every(passes))];

  const [placed, missing, needed] = ["placed", "missing", "needed"].map((sort) =>
    facts.reduce((set, fact) => (fact.sort === sort ? set | fact.digits : set), 0),
  );
  const phrases = [
    placed !== 0 && words.some(placed, "and"),
    missing !== 0 && `no place for ${words.some(missing)}`,
    ...facts.map(
      ({ cell, digits }) =>
        cell !== undefined && `only ${words.some(digits)} for ${words.cells([cell])}`,
    ),
    needed !== 0 && `the only room in its line for ${words.some(needed, "and")}`,
  ].filter((phrase) => phrase !== false);
  return { has: phrases.length > 0 ? listOf(phrases) : undefined, sets: leftBy(facts) };
}

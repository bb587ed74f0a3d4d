// Random tables and JSON Lines. Most rows are sound and alike, and the rest differ in one hostile way.
import fc from "fast-check";
import { solve } from "../../src/index.js";
import { bundled } from "../support/command.js";
import { CLASHING, EMPTY, HILLSIDE, IMPOSSIBLE } from "../support/samples.js";

/** Just enough for the fast path to take a shard. */
export const unique = bundled("sudoku").slice(0, 16);
export const solved = unique.map((puzzle) => solve(puzzle).solutions[0] as string);

const words = (text: string): string[] => text.trim().split(/\s+/);

const TEXTS = [
  ["", " ", "easy", "very hard", " a", "a ", "a,b", "a;b", "a|b", "a:b", ":a", "a;", "a\tb"],
  ['"', 'a"b', '"a', 'a""', "\\", "a\\", "\\n", "'", "\x1b[1m", "\x7f", "\0", "a\nb"],
  ["é", "Müller", "\u00a0a", "\ufeffa", "a\u2028", "\u202ea", "\ufffd", "😀", "\x85"],
  ["=1+1", "+1", "-1", "@a", "-", "#1", "# a", "#REF!", "// a", "```", "4.09E+77", "NaN"],
  ["killer", "Sudoku X", "x", "true", "[1]", "{}", "{a", "r1c2", "r10c20", "1c2", "str8ts"],
  ["gattai7", "gattai8", "Gattai 1", "Gattai 8", "a#killer", "1;killer", "1..4..1..1..4..1"],
  // Maps of regions, and text that differs from them only in its digits.
  words("1122112233443344 1234567890123456 x1y2x3y4z5w6z7w8 x1y2x1y2z3w4z3w4 ééèèééèè11221122"),
  ["3fa85f64-5717-4562-b3fc-2c963f66afa6", "ED=2.6/1.2/1.2", "long ".repeat(30).trim()],
  [unique[0], solved[0], `x\n1,${unique[1]},${solved[1]}\n`],
].flat();
const NUMBERS = words(`
  0 -0 -0.0 0.0 1.0 1.50 100 100.0 10.010 -3 -0.5 0.001 0.0000001 1e3 1E-2 01 1. .5 - 1.2.3
  999999999999999 9007199254740993 ${"1".repeat(30)} 0.1234567890123 0.30000000000000004
  null nul nullx true false [] [1] {}
`);
const NAMES = ["id", "note", "Source", "clues", "my rating", "symmetry", "", "answer", "__proto__"];
const ODD_NAMES = words("type kind variant rules killer x 7 é pieces Puzzle id");

const zeros = unique[0].replaceAll(".", "0");
const oneOf = (...lists: string[][]) => fc.constantFrom(...lists.flat());
const oddPuzzle = oneOf(
  [HILLSIDE, IMPOSSIBLE, CLASHING, EMPTY, solved[0], unique[0].slice(1), `${unique[0]}.`, ""],
  [zeros, "123456789456789".padEnd(81, "0"), "4.09E+77", ` ${unique[0]}`],
);
const oddLabel = oneOf(
  [solved[0], solved[0].slice(1), unique[0], zeros, "", "NaN", "1"],
  ["1", ",", "\n"].map((middle) => "1".repeat(40) + middle + "1".repeat(40)),
);

/** `isRaw` leaves the value without the quotes and escapes that it needs. */
interface Field {
  readonly name: string;
  readonly value: string;
  readonly isNumber: boolean;
  readonly isRaw?: boolean;
}

const noted = fc.record({
  name: fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...NAMES) },
    fc.constantFrom(...ODD_NAMES),
  ),
  isNumber: fc.boolean(),
});
const columns = fc
  .tuple(fc.uniqueArray(noted, { maxLength: 4, selector: ({ name }) => name }), fc.boolean())
  .map(([others, hasLabels]) => [
    { name: "puzzle", isNumber: false },
    ...(hasLabels ? [{ name: "solution", isNumber: false }] : []),
    ...others,
  ])
  .chain((all) => fc.shuffledSubarray(all, { minLength: all.length }));

type Column = Pick<Field, "name" | "isNumber">;

function soundRow(all: readonly Column[], i: number): Field[] {
  const own = { puzzle: unique[i % 16], solution: solved[i % 16] };
  const valueOf = ({ name, isNumber }: Column): string =>
    Object.hasOwn(own, name) ? own[name] : isNumber ? `${i}` : `no ${i}`;
  return all.map((column) => ({ ...column, value: valueOf(column) }));
}

function oddValue({ name, isNumber }: Column): fc.Arbitrary<string> {
  if (name === "puzzle" || name === "solution") return name === "puzzle" ? oddPuzzle : oddLabel;
  return fc.constantFrom(...(isNumber ? NUMBERS : TEXTS));
}

function oddRow(all: readonly Column[]): fc.Arbitrary<Field[]> {
  return fc.tuple(fc.nat(15), fc.nat(all.length - 1)).chain(([i, at]) => {
    const row = soundRow(all, i);
    const changed = fc
      .tuple(oddValue(all[at]), fc.boolean())
      .map(([value, isRaw]) => row.with(at, { ...row[at], value, isRaw }));
    const ragged = fc.constantFrom(row.toSpliced(at, 1), [...row, row[at]], row.toReversed(), []);
    return fc.oneof({ weight: 8, arbitrary: changed }, ragged);
  });
}

/** The odd rows lie after enough sound ones to settle the form, and before enough to learn from. */
function linesOf(all: readonly Column[], write: (row: Field[]) => string): fc.Arbitrary<string[]> {
  const sound = unique.map((_, i) => soundRow(all, i));
  return fc
    .array(oddRow(all), { minLength: 8, maxLength: 16 })
    .map((odd) => [...sound, ...odd, ...sound.slice(8)].map(write));
}

export const tableLines = fc
  .tuple(
    columns,
    fc.constantFrom(",", ",", ";", "\t", "|"),
    fc.constantFrom("", "", "", " ", "text", "all"),
  )
  .chain(([all, separator, style]) => {
    const cell = ({ value, isNumber, isRaw }: Field, at: number): string => {
      const isQuoted = style === "all" || (style === "text" && !isNumber);
      if (isRaw && isQuoted) return `"${value}"`;
      if (isQuoted || (!isRaw && /["\n,;\t|]/.test(value)))
        return `"${value.replaceAll('"', '""')}"`;
      return style === " " && at > 0 ? ` ${value}` : value;
    };
    const header = all.map(({ name }) => name).join(separator);
    return linesOf(all, (row) => row.map(cell).join(separator)).map((lines) => [header, ...lines]);
  });

export const jsonLines = fc.tuple(columns, fc.constantFrom("", " ")).chain(([all, space]) => {
  const member = ({ name, value, isNumber, isRaw }: Field): string =>
    `"${name}":${space}${isNumber ? value : isRaw ? `"${value}"` : JSON.stringify(value)}`;
  return linesOf(all, (row) => `{${row.map(member).join(`,${space}`)}}`);
});

/** Each of the hostile texts as the note of a plain line, or of a table that begins with its puzzles. */
export const notedLines = fc
  .tuple(fc.constantFrom([], [], ["puzzle"], ["puzzle,a,b"]), fc.constantFrom(",", ",", " ", "\t"))
  .chain(([header, separator]) => {
    const note = fc.array(fc.constantFrom(...TEXTS), { maxLength: 2 });
    const line = fc
      .tuple(fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...unique) }, oddPuzzle), note)
      .map(([puzzle, parts]) => [puzzle, ...parts].join(separator));
    const sound = unique.map((puzzle, i) => `${puzzle}${separator}${i}`);
    return fc
      .array(line, { minLength: 8, maxLength: 16 })
      .map((odd) => [...header, ...sound, ...odd, ...sound.slice(8)]);
  });

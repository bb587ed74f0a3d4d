// The rules of f-puzzles that become `constraints`.
import { PuzzleError } from "../../core/errors.js";
import { coordinatesNamed } from "../../families/sudoku/board.js";
import { isList, isNothing, isObject } from "../puzzle/rules.js";
import type { Fields } from "../types.js";
import {
  arrowsFrom,
  banUnmarked,
  differBy,
  differenceDot,
  edgeKey,
  extremes,
  groupLine,
  indexer,
  inRatio,
  lineOfSight,
  parity,
  ratioDot,
} from "./restate.js";
import type { RuleType, Sketch } from "./sketch.js";

/** One entry in the list of a rule. Its methods throw a PuzzleError that names it. */
class RuleEntry {
  constructor(
    readonly name: string,
    readonly fields: Fields,
    private readonly sketch: Sketch,
  ) {}

  fail(cause: string): never {
    throw new PuzzleError(`${this.name} ${cause}`);
  }

  cells(key: string = "cells", list: unknown = this.fields[key]): number[] {
    const isName = (name: unknown): boolean => typeof name === "string";
    if (!isList(list) || !list.every(isName)) this.fail(`has no list of cells in "${key}"`);
    const names = list.map((name) => String(name).toLowerCase());
    const { board } = this.sketch;
    return names.map(
      (name) => board.cellNamed(name) ?? this.fail(`has "${name}", which is not a cell`),
    );
  }

  cell(): number {
    return this.cells("cell", [this.fields.cell])[0];
  }

  lines(): number[][] {
    const { lines } = this.fields;
    if (!isList(lines)) this.fail('has no "lines"');
    return lines.map((line) => this.cells("lines", line)).filter((line) => line.length > 1);
  }

  /** A clue that is left empty says nothing. */
  value(): number | undefined {
    const { value = "" } = this.fields;
    if (value === "" || value === null) return undefined;
    const text = typeof value === "object" ? JSON.stringify(value) : String(value as string);
    return /^\d{1,9}$/.test(text)
      ? Number(text)
      : this.fail(`has the value "${text}", which is no number`);
  }

  /** The row or column that a clue outside the grid looks along. */
  lineOfSight(): number[] {
    const place = coordinatesNamed(String(this.fields.cell));
    const cells = place ? lineOfSight(this.sketch, ...place) : [];
    return cells.length > 0 ? cells : this.fail('has no "cell" beside the grid');
  }
}

/** `all` is every entry of the same rule. */
type Converter = (entry: RuleEntry, sketch: Sketch, all: readonly RuleEntry[]) => void;

/** What an entry may hold: the rule, and how it looks. */
const ENTRY_KEYS =
  /^(cells?|lines|values?|direction|cloneCells|\w+C|width|is\w*Constraint|fromConstraint)$/;
/** The rules that are no list of entries. */
const FLAGS = ["antiknight", "antiking", "nonconsecutive", "negative"];
const NUMERALS: Partial<Record<string, number>> = { V: 5, X: 10 };
/** The lines that add-ons bring, and draw a second time. */
const ADDED_LINES = [
  ..."renban whispers regionsumline entropicline modularline nabner".split(" "),
  ..."doublearrow zipperline slowthermometer lockout".split(" "),
];

/** A value on such a line would change its rule. */
function onLines(add: (sketch: Sketch, cells: number[]) => void): Converter {
  return (entry, sketch) => {
    if (entry.value() !== undefined) entry.fail('has a "value", which is not read');
    for (const cells of entry.lines()) add(sketch, cells);
  };
}

const lines = (type: RuleType): Converter => onLines((sketch, cells) => sketch.add(type, cells));
/** The order means nothing, so the line may cross itself. */
const sets = (type: RuleType): Converter =>
  onLines((sketch, cells) => sketch.add(type, [...new Set(cells)]));

function valued(
  type: RuleType,
  field: "sum" | "seen",
  cellsOf: (entry: RuleEntry) => number[],
): Converter {
  return (entry, sketch) => {
    if (entry.value() !== undefined) sketch.add(type, cellsOf(entry), { [field]: entry.value() });
  };
}

/** The cells of all entries are marked alike, so the first entry stands for them. */
function extreme(isMaximum: boolean): Converter {
  return (entry, sketch, all) => {
    if (entry !== all[0]) return;
    const cells = all.map((each) => each.cell());
    extremes(sketch, cells, isMaximum);
  };
}

function indexers(house: "row" | "column" | "box"): Converter {
  return (entry, sketch) => entry.cells().forEach((cell) => indexer(sketch, cell, house));
}

/** The low and the high digits are as many, and the middle ones make up the rest. */
function entropic(sketch: Sketch, cells: number[]): void {
  const outer = Math.round(sketch.size / 3);
  const groupOf = (digit: number): number =>
    Number(digit > outer) + Number(digit > sketch.size - outer);
  groupLine(sketch, cells, 3, groupOf);
}

const CONVERTERS: Record<string, Converter> = {
  thermometer: lines("thermo"),
  palindrome: lines("palindrome"),
  betweenline: lines("between"),
  regionsumline: lines("region-sum"),
  renban: sets("renban"),
  whispers(entry, sketch) {
    for (const cells of entry.lines()) sketch.add("whisper", cells, { gap: entry.value() });
  },
  arrow(entry, sketch) {
    const bulb = entry.cells();
    // One program reads a pill as it is listed, and a player reads it as it is drawn.
    if (bulb.some((cell, i) => cell <= bulb[i - 1]))
      entry.fail("is read only if its pill is listed in reading order");
    arrowsFrom(sketch, bulb, entry.lines());
  },
  littlekillersum: valued("sum", "sum", (entry) => entry.cells()),
  sandwichsum: valued("sandwich", "sum", (entry) => entry.lineOfSight()),
  xsum: valued("x-sum", "sum", (entry) => entry.lineOfSight()),
  skyscraper: valued("skyscraper", "seen", (entry) => entry.lineOfSight()),
  difference: (entry, sketch) => differenceDot(sketch, entry.cells(), entry.value() ?? 1),
  ratio: (entry, sketch) => ratioDot(sketch, entry.cells(), entry.value() ?? 2),
  xv(entry, sketch) {
    const { value } = entry.fields;
    if (isNothing(value)) return;
    const sum = NUMERALS[String(value).toUpperCase()] ?? entry.fail('has no "value" of X or V');
    sketch.add("sum", entry.cells(), { sum });
  },
  odd: (entry, sketch) => parity(sketch, entry.cell(), 1),
  even: (entry, sketch) => parity(sketch, entry.cell(), 0),
  minimum: extreme(false),
  maximum: extreme(true),
  quadruple(entry, sketch) {
    const { values = [] } = entry.fields;
    if (!isList(values)) return entry.fail('has no list of "values"');
    if (values.length > 0) sketch.add("quad", entry.cells(), { digits: values.map(Number) });
  },
  clone(entry, sketch) {
    const [cells, copies] = [entry.cells(), entry.cells("cloneCells")];
    if (cells.length !== copies.length) entry.fail('has not as many "cloneCells" as "cells"');
    cells.forEach((cell, i) => cell !== copies[i] && sketch.add("equal", [cell, copies[i]]));
  },
  doublearrow: lines("double-arrow"),
  slowthermometer: lines("slow-thermo"),
  zipperline: lines("zipper"),
  entropicline: onLines(entropic),
  modularline: onLines((sketch, cells) => groupLine(sketch, cells, 3, (digit) => digit % 3)),
  nabner: sets("nabner"),
  lockout: onLines((sketch, cells) => sketch.add("lockout", cells, { gap: sketch.size >> 1 })),
  // A row indexer gives the row, within its column.
  rowindexer: indexers("column"),
  columnindexer: indexers("row"),
  boxindexer: indexers("box"),
};

function entriesOf(fields: Fields, key: string, sketch: Sketch): RuleEntry[] {
  const list = fields[key] || [];
  if (!isList(list) || !list.every(isObject))
    throw new PuzzleError(`"${key}" must be a list of objects`);
  return list.map((entry, i) => new RuleEntry(`"${key}" ${i + 1}`, entry, sketch));
}

/** What holds between neighbours that have no mark. Either kind of dot lifts both rules for dots. */
function addNegatives(fields: Fields, sketch: Sketch): void {
  const named = [fields.negative || []].flat();
  const stray = named.find((name) => name !== "ratio" && name !== "xv");
  if (stray !== undefined)
    throw new PuzzleError(`"negative" has ${JSON.stringify(stray)}, which is not read`);
  const edgesOf = (...keys: string[]): Set<string> =>
    new Set(
      keys.flatMap((key) => entriesOf(fields, key, sketch)).map((entry) => edgeKey(entry.cells())),
    );
  const marked = { dots: edgesOf("difference", "ratio"), letters: edgesOf("xv") };
  const given = entriesOf(fields, "ratio", sketch).map((entry) => entry.value() ?? 2);
  const ratios = !named.includes("ratio") ? [] : given.length > 0 ? [...new Set(given)] : [2];
  const dots = ratios.map(inRatio);
  if (!isNothing(fields.nonconsecutive)) {
    if (marked.dots.size > 0) dots.push(differBy(1));
    else sketch.variants.add("non-consecutive");
  }
  sketch.source = '"negative"';
  banUnmarked(sketch, marked, dots, named.includes("xv"));
}

/** Add-ons draw their rules a second time, as plain shapes and text, for sites that lack them. */
export function ownDrawings(fields: Fields, key: string): unknown[] {
  const linesOf = (entry: unknown): string | undefined => JSON.stringify((entry as Fields)?.lines);
  const read = new Set(ADDED_LINES.flatMap((rule) => fields[rule] ?? []).map(linesOf));
  const ruleOf = ({ fromConstraint }: Fields): string =>
    String(fromConstraint).toLowerCase().replace(/\W/g, "");
  const isRedrawn = (entry: unknown): boolean =>
    isObject(entry) &&
    (entry.lines
      ? read.has(linesOf(entry))
      : Object.hasOwn(CONVERTERS, ruleOf(entry)) && !isNothing(fields[ruleOf(entry)]));
  return [fields[key] ?? []].flat().filter((entry) => !isRedrawn(entry));
}

/** Adds the rules to the sketch, and gives the fields that were not read. @throws PuzzleError */
export function addConstraints(fields: Fields, sketch: Sketch): Fields {
  for (const [key, rule] of Object.entries(CONVERTERS)) {
    const entries = entriesOf(fields, key, sketch);
    for (const entry of entries) {
      const stray = Object.keys(entry.fields).find((field) => !ENTRY_KEYS.test(field));
      if (stray !== undefined) entry.fail(`has the field "${stray}", which is not read`);
      sketch.source = entry.name;
      rule(entry, sketch, entries);
    }
  }
  if (!isNothing(fields.antiknight)) sketch.variants.add("anti-knight");
  if (!isNothing(fields.antiking)) sketch.variants.add("anti-king");
  addNegatives(fields, sketch);
  const isRead = (key: string): boolean => Object.hasOwn(CONVERTERS, key) || FLAGS.includes(key);
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !isRead(key)));
}

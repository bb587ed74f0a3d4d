// The rules of f-puzzles that become `constraints`.
import { PuzzleError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import type { ConstraintFields } from "../../families/fields.js";
import { type Board, boardOf, coordinatesNamed, EDGE_MOVES } from "../../families/sudoku/board.js";
import { digitsUpTo } from "../../families/sudoku/digit-sets.js";
import { isList, isNothing, isObject } from "../puzzle/rules.js";
import type { Fields } from "../types.js";

/** One entry in the list of a rule. Its methods throw a PuzzleError that names it. */
class RuleEntry {
  constructor(
    private readonly name: string,
    readonly fields: Fields,
    readonly board: Board,
  ) {}

  fail(cause: string): never {
    throw new PuzzleError(`${this.name} ${cause}`);
  }

  cells(key: string = "cells", list: unknown = this.fields[key]): string[] {
    const isName = (name: unknown): boolean => typeof name === "string";
    if (!isList(list) || !list.every(isName)) this.fail(`has no list of cells in "${key}"`);
    const names = list.map((name) => String(name).toLowerCase());
    const stray = names.find((name) => this.board.cellNamed(name) === undefined);
    return stray === undefined ? names : this.fail(`has "${stray}", which is not a cell`);
  }

  cell(): string {
    return this.cells("cell", [this.fields.cell])[0];
  }

  lines(): string[][] {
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
  lineOfSight(): string[] {
    const { edge } = this.board;
    const [row, column] = (coordinatesNamed(String(this.fields.cell)) ?? []).map((at) => at + 1);
    const isInside = (at: number): boolean => at >= 1 && at <= edge;
    const outside = isInside(row) ? column : isInside(column) ? row : undefined;
    if (outside !== 0 && outside !== edge + 1) this.fail('has no "cell" beside the grid');
    const along = outside === 0 ? digitsUpTo(edge) : digitsUpTo(edge).reverse();
    return along.map((at) => (isInside(row) ? `r${row}c${at}` : `r${at}c${column}`));
  }
}

/** `marked` gives the `cell` of every entry of the same rule. */
type Converter = (entry: RuleEntry, marked: () => ReadonlySet<string>) => ConstraintFields[];

/** What an entry may hold: the rule, and how it looks. */
const ENTRY_KEYS =
  /^(cells?|lines|values?|direction|cloneCells|\w+C|width|is\w*Constraint|fromConstraint)$/;
const FLAGS = ["antiknight", "antiking", "nonconsecutive"];
const NUMERALS: Partial<Record<string, number>> = { V: 5, X: 10 };

const lines =
  (type: string): Converter =>
  (entry) =>
    entry.lines().map((cells) => ({ type, cells }));

function valued(
  type: string,
  field: "sum" | "seen",
  cellsOf: (entry: RuleEntry) => string[],
): Converter {
  return (entry) =>
    entry.value() === undefined ? [] : [{ type, cells: cellsOf(entry), [field]: entry.value() }];
}

type PairTest = (high: number, low: number) => boolean;

function table(cells: string[], { edge }: Board, allows: PairTest): ConstraintFields {
  const all = digitsUpTo(edge).flatMap((x) => digitsUpTo(edge).map((y) => [x, y]));
  const tuples = all.filter((two) => allows(Math.max(...two), Math.min(...two)));
  return { type: "table", cells, tuples };
}

/** A dot whose value is not the usual one has no type of its own. */
function dot(type: string, usual: number, highOf: (low: number, by: number) => number): Converter {
  return (entry) => {
    const [cells, by] = [entry.cells(), entry.value() ?? usual];
    if (by === usual) return [{ type, cells }];
    return [table(cells, entry.board, (high, low) => high === highOf(low, by))];
  };
}

function parity(rest: number): Converter {
  return (entry) => {
    const digits = digitsUpTo(entry.board.edge).filter((digit) => digit % 2 === rest);
    return [{ type: "digits", cells: [entry.cell()], digits }];
  };
}

/** The cell is above, or below, each neighbour that is not marked alike. */
function extreme(isMaximum: boolean): Converter {
  return (entry, marked) => {
    const [own, { board }] = [entry.cell(), entry];
    const [row, column] = coordinatesNamed(own)!;
    return [-1, 1]
      .map((by) => board.cellAt(row, column + by))
      .concat([-1, 1].map((by) => board.cellAt(row + by, column)))
      .flatMap((cell) => (cell === undefined ? [] : board.cellName(cell)))
      .filter((name) => !marked().has(name))
      .map((other) => ({ type: "thermo", cells: isMaximum ? [other, own] : [own, other] }));
  };
}

const CONVERTERS: Record<string, Converter> = {
  thermometer: lines("thermo"),
  palindrome: lines("palindrome"),
  betweenline: lines("between"),
  regionsumline: lines("region-sum"),
  renban: (entry) => entry.lines().map((line) => ({ type: "renban", cells: [...new Set(line)] })),
  whispers: (entry) =>
    entry.lines().map((cells) => ({ type: "whisper", cells, gap: entry.value() })),
  arrow(entry, marked) {
    const [circle, ...more] = entry.cells();
    if (!circle || more.length > 0) entry.fail("is read only if its circle is one cell");
    if (entry.lines().some(([first]) => first !== circle))
      entry.fail("has a line that does not start at its circle");
    return lines("arrow")(entry, marked);
  },
  littlekillersum: valued("sum", "sum", (entry) => entry.cells()),
  sandwichsum: valued("sandwich", "sum", (entry) => entry.lineOfSight()),
  xsum: valued("x-sum", "sum", (entry) => entry.lineOfSight()),
  skyscraper: valued("skyscraper", "seen", (entry) => entry.lineOfSight()),
  difference: dot("white-dot", 1, (low, gap) => low + gap),
  ratio: dot("black-dot", 2, (low, ratio) => low * ratio),
  xv(entry) {
    const { value } = entry.fields;
    if (isNothing(value)) return [];
    const sum = NUMERALS[String(value).toUpperCase()] ?? entry.fail('has no "value" of X or V');
    return [{ type: "sum", cells: entry.cells(), sum }];
  },
  odd: parity(1),
  even: parity(0),
  minimum: extreme(false),
  maximum: extreme(true),
  quadruple(entry) {
    const { values = [] } = entry.fields;
    if (!isList(values)) return entry.fail('has no list of "values"');
    return values.length > 0
      ? [{ type: "quad", cells: entry.cells(), digits: values.map(Number) }]
      : [];
  },
  clone(entry) {
    const [cells, copies] = [entry.cells(), entry.cells("cloneCells")];
    if (cells.length !== copies.length) entry.fail('has not as many "cloneCells" as "cells"');
    return range(cells.length)
      .filter((i) => cells[i] !== copies[i])
      .map((i) => ({ type: "equal", cells: [cells[i], copies[i]] }));
  },
};

function entriesOf(fields: Fields, key: string, board: Board): RuleEntry[] {
  const list = fields[key] || [];
  if (!isList(list) || !list.every(isObject))
    throw new PuzzleError(`"${key}" must be a list of objects`);
  return list.map((entry, i) => new RuleEntry(`"${key}" ${i + 1}`, entry, board));
}

/** What holds between neighbours that have no mark. Either kind of dot lifts both rules for dots. */
function negatives(fields: Fields, board: Board, isNonConsecutive: boolean): ConstraintFields[] {
  const named = fields.negative || [];
  const stray = [named].flat().find((name) => name !== "ratio" && name !== "xv");
  if (stray !== undefined)
    throw new PuzzleError(`"negative" has ${JSON.stringify(stray)}, which is not read`);
  const has = (name: string): boolean => [named].flat().includes(name);
  const keyOf = (cells: string[]): string => cells.toSorted().join();
  const marked = (...keys: string[]): Set<string> =>
    new Set(
      keys.flatMap((key) => entriesOf(fields, key, board)).map((entry) => keyOf(entry.cells())),
    );
  const [dotted, lettered] = [marked("difference", "ratio"), marked("xv")];
  const given = entriesOf(fields, "ratio", board).map((entry) => entry.value() ?? 2);
  const ratios = !has("ratio") ? [] : given.length > 0 ? [...new Set(given)] : [2];
  if (!isNonConsecutive && ratios.length === 0 && !has("xv")) return [];
  return board.pairsApart(EDGE_MOVES).flatMap((two) => {
    const cells = two.map((cell) => board.cellName(cell));
    const bans: PairTest[] = [];
    if (!dotted.has(keyOf(cells))) {
      if (isNonConsecutive) bans.push((high, low) => high === low + 1);
      for (const ratio of ratios) bans.push((high, low) => high === ratio * low);
    }
    if (has("xv") && !lettered.has(keyOf(cells)))
      bans.push((high, low) => [5, 10].includes(high + low));
    return bans.length > 0
      ? table(cells, board, (high, low) => !bans.some((ban) => ban(high, low)))
      : [];
  });
}

/** Add-ons draw their rules a second time, as plain lines and text, for sites that lack them. */
export function ownDrawings(fields: Fields, key: string): unknown[] {
  const linesOf = (entry: unknown): string | undefined => JSON.stringify((entry as Fields)?.lines);
  const read = new Set(
    ["renban", "whispers", "regionsumline"].flatMap((rule) => fields[rule] ?? []).map(linesOf),
  );
  const ruleOf = ({ fromConstraint }: Fields): string =>
    String(fromConstraint).toLowerCase().replace(/\W/g, "");
  const isRedrawn = (entry: unknown): boolean =>
    isObject(entry) &&
    (entry.lines ? read.has(linesOf(entry)) : Object.hasOwn(CONVERTERS, ruleOf(entry)));
  return [fields[key] ?? []].flat().filter((entry) => !isRedrawn(entry));
}

/** `rest` is the fields that were not read. @throws PuzzleError */
export function constraintsIn(
  fields: Fields,
  size: number,
): { constraints: ConstraintFields[]; variants: string[]; rest: Fields } {
  const board = boardOf(size);
  const [antiknight, antiking, nonconsecutive] = FLAGS.map((key) => !isNothing(fields[key]));
  const constraints = Object.entries(CONVERTERS).flatMap(([key, rule]) => {
    const entries = entriesOf(fields, key, board);
    let cells: Set<string> | undefined;
    const marked = (): Set<string> => (cells ??= new Set(entries.map((entry) => entry.cell())));
    return entries.flatMap((entry) => {
      const stray = Object.keys(entry.fields).find((field) => !ENTRY_KEYS.test(field));
      return stray === undefined
        ? rule(entry, marked)
        : entry.fail(`has the field "${stray}", which is not read`);
    });
  });
  const hasDots = ["difference", "ratio"].some((key) => entriesOf(fields, key, board).length > 0);
  const variants = [
    antiknight && "anti-knight",
    antiking && "anti-king",
    nonconsecutive && !hasDots && "non-consecutive",
  ];
  const rest = Object.entries(fields).filter(
    ([key]) => !Object.hasOwn(CONVERTERS, key) && key !== "negative" && !FLAGS.includes(key),
  );
  return {
    constraints: [...constraints, ...negatives(fields, board, nonconsecutive && hasDots)],
    variants: variants.filter(Boolean) as string[],
    rest: Object.fromEntries(rest),
  };
}

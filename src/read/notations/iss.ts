// A string of Interactive-Sudoku-Solver (ISS), such as `.Cage~20~R1C2~R2C2.~R1C1_8`.
import { PuzzleError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import type { Label } from "../puzzle/cells.js";
import { ignoreCure, isIgnored } from "../puzzle/rules.js";
import type { Context, PuzzleRecord, ReadOptions } from "../types.js";
import { addStrictRules, GRID_RULES, gridOf } from "./iss-grid.js";
import { Arguments, HOLDERS, type Item, itemsOf } from "./iss-items.js";
import { CLUES, OUTSIDE_CLUES } from "./iss-rules.js";
import { type Notation, readWith, WORD_START } from "./notation.js";
import type { Marked } from "./restate.js";
import type { Sketch } from "./sketch.js";

/** The types that have no arguments, and so no `~`. */
const FLAG =
  "Anti(?:Knight|King|Consecutive|Taxicab)|Strict(?:Kropki|XV)|Global(?:Entropy|Mod)|NoBoxes|" +
  "Windoku|DisjointSets|DutchFlatmates|RegionSameValues|ChaosConstruction|Doppelganger";
/** How a string begins, which no line of cells and no word of prose does. */
export const ISS_START = `(?:\\.(?:[A-Z][A-Za-z]{0,24})?){0,20}\\.(?:[A-Z][A-Za-z]{0,24}~|~[A-Za-z]\\w*_|(?:${FLAG})\\b)`;
/** Only the name that a setter gave to a rule has quotes or brackets. */
const BODY = "(?:~_[\\w%!*'()-]*|[\\w.~%=-]|[ \\r\\n]\\s*(?=~|\\.[.A-Z~]))*";
/** A stray character, or more items further on. */
const GOES_ON = `^[^\\s,;:"'\`|)\\]>]|(~|%7E)R\\wC\\w|${ISS_START}`;

interface Scope {
  readonly sketch: Sketch;
  readonly marked: Marked;
  /** The item that holds those being read, if any. */
  readonly holder?: string;
  /** The rows and columns by which a `Replicate` moves them. */
  readonly shift?: readonly number[];
}

const has = (table: object, type: string): boolean => Object.hasOwn(table, type);

/** The bits count cells from the origin, and the items are moved from there to each cell that is set. */
function replicate({ children }: Item, args: Arguments, scope: Scope): void {
  const { sketch } = scope;
  if (scope.shift) sketch.fail("is not read within another");
  const code = args.word();
  const [isSet, origin] = [args.bits(code), args.next === undefined ? 0 : args.cell()];
  args.end();
  const [top, left] = sketch.board.coordinatesOf(origin);
  const targets = range(6 * code.length).filter(isSet);
  if (origin + targets.at(-1)! >= sketch.board.cellCount) sketch.fail("leaves the grid");
  for (const target of targets) {
    const [row, column] = sketch.board.coordinatesOf(origin + target);
    readAll(children, { ...scope, shift: [row - top, column - left] });
  }
}

function readItem(item: Item, scope: Scope): void {
  const { type, children } = item;
  const { sketch, holder, shift } = scope;
  sketch.source = `ISS's "${type}"`;
  sketch.spend(1 + item.args.length);
  const args = new Arguments(sketch, item.args, shift);
  const inner = { ...scope, holder: type };
  if (type === "Replicate") return replicate(item, args, inner);
  if (type === "And") readAll(children, inner);
  else if (type === "Or") sketch.either(children.map((child) => () => readItem(child, inner)));
  else if (has(CLUES, type)) CLUES[type](args, sketch, scope.marked);
  else if (has(OUTSIDE_CLUES, type) && !shift) OUTSIDE_CLUES[type](args, sketch, scope.marked);
  else if (holder === undefined) GRID_RULES[type](args, sketch);
  else sketch.fail(`cannot stand within "${holder}"`);
  args.end();
}

/** Where a clue stands, for the types of which ISS keeps only the last in each place. */
function placesOf({ type, args }: Item): [place: string, clue: string][] {
  if (type === "Quad") return [[args[0], args.slice(1).join()]];
  if (type === "Sandwich" || type === "LittleKiller") return [[args[1], args[0]]];
  if (!has(OUTSIDE_CLUES, type)) return [];
  return [1, 2].flatMap((end) => (args[end] ? [[`end ${end} of ${args[0]}`, args[end]]] : []));
}

function readAll(items: readonly Item[], scope: Scope): void {
  const clues = new Map<string, string>();
  for (const item of items) {
    readItem(item, scope);
    for (const [place, clue] of placesOf(item)) {
      if ((clues.get(item.type + place) ?? clue) !== clue)
        scope.sketch.fail(`has two different clues at ${place}; keep one`);
      clues.set(item.type + place, clue);
    }
  }
}

const within = (items: readonly Item[]): Item[] =>
  items.flatMap((item) => [item, ...within(item.children)]);

/** @throws PuzzleError, naming every type that is not read. */
function checkTypes(items: readonly Item[]): void {
  const isRead = (type: string): boolean =>
    HOLDERS.includes(type) || [CLUES, OUTSIDE_CLUES, GRID_RULES].some((table) => has(table, type));
  const all = within(items);
  const types = new Set(all.map(({ type }) => type));
  const unread = [...types].filter((type) => !isRead(type)).slice(0, 10);
  if (unread.length > 0) {
    const names = unread.map((type) => type.slice(0, 40));
    const cause = `ISS's "${names.join('" and "')}" ${names.length > 1 ? "are" : "is"} not read`;
    const isOuter = within(items.flatMap(({ children }) => children)).every((i) => isRead(i.type));
    throw new PuzzleError(cause, isOuter ? ignoreCure(...names) : undefined);
  }
  const choices = within(all.flatMap(({ type, children }) => (type === "Or" ? children : [])));
  const strict = choices
    .map(({ type }) => (type.endsWith("Dot") ? "StrictKropki" : /^[XV]$/.test(type) && "StrictXV"))
    .find((type) => type && types.has(type));
  if (strict) throw new PuzzleError(`ISS's "${strict}" has no meaning with a mark within "Or"`);
}

function sketchOf(text: string, options: ReadOptions): Sketch {
  const items = itemsOf(text).filter(({ type }) => !isIgnored(type, options));
  checkTypes(items);
  const [sketch, marked] = [gridOf(items), { dots: new Set<string>(), letters: new Set<string>() }];
  readAll(items, { sketch, marked });
  addStrictRules(items, sketch, marked);
  return sketch;
}

/** `after` is the text that follows, which must not be the rest of it. @throws PuzzleError */
export function readIss(text: string, after: string, label: Label, context: Context): PuzzleRecord {
  const { puzzle, ...rules } = sketchOf(text, context.options).fields();
  if (RegExp(GOES_ON).test(after.slice(0, 5000)))
    throw new PuzzleError(
      "the ISS string goes on after a break or a stray character; give it as one word",
    );
  return readWith(rules, puzzle, label, context);
}

export const iss: Notation = {
  mark: /~|\.[A-Z][a-z]{2}|\.NoB/,
  pattern: RegExp(`${WORD_START}(?=${ISS_START})${BODY}`),
  mayBePart: true,
  read: ({ 0: text, index, input }, label, context) =>
    readIss(text, input.slice(index + text.length), label, context),
};

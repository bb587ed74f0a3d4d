// The fields in which a record carries its own rules, and those that may hold rules that are not read.
import { type Cure, type Fault, PuzzleError } from "../../core/errors.js";
import { gradeNamed } from "../../core/ratings.js";
import { RULE_FIELDS } from "../../families/fields.js";
import { familyOf, isKind, KINDS } from "../../families/index.js";
import { REMARK_KEYS } from "../../families/sudoku/constraints/read.js";
import { MAX_SIZE, MIN_SIZE } from "../../families/sudoku/rules.js";
import { BOARDS } from "../../families/sudoku/variants.js";
import type { Fields, ReadOptions, RuleOptions } from "../types.js";
import { CLASSIC, isRegionMap } from "./cells.js";
import { READERS, wrongSource } from "./shape.js";

export const KIND_NAME = RegExp(`^(${KINDS.join("|")})$`, "i");
const NO_VARIANT = /^(classic|standard|normal|regular|none|sudoku)$/i;
/** Where a board has more regions than these, they go on in a long run of letters. */
const FURTHER_SYMBOLS = 0x4e00;
const REGION_SYMBOLS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

export function plainName(name: string): string {
  return name.trim().toLowerCase();
}

export function isList(value: unknown): value is readonly unknown[] {
  // The library's callers may give typed arrays.
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !isList(value);
}

export function jsonOf(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    // The library's callers may give a bigint. A replacer is too slow to use every time.
    return JSON.stringify(value, (_, part) => (typeof part === "bigint" ? String(part) : part));
  }
}

/** Undefined unless the text is JSON. */
export function valueOfJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The value of sound JSON, with each whole number that a double would round as a string. */
export function exactValueOfJson(text: string): unknown {
  const isLong = (token: string): boolean => /^-?\d+$/.test(token) && !Number.isSafeInteger(+token);
  const quoted = (token: string): string => (isLong(token) ? `"${token}"` : token);
  return JSON.parse(text.replace(/"(?:[^"\\]|\\.)*"|[-+.\de]+/gi, quoted));
}

function isNames(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((name) => typeof name === "string");
}

/** A sum may be in quotes. */
function cageOf(value: unknown): Fields {
  let sum = isObject(value) && value.sum;
  if (typeof sum !== "number" && /^\d{1,9}$/.test(sum as string)) sum = Number(sum);
  if (!isObject(value) || typeof (sum ?? 0) !== "number" || !isNames(value.cells))
    throw new PuzzleError('"cages" must be a list such as [{"sum": 3, "cells": ["r1c1", "r1c2"]}]');
  const stray = Object.keys(value).find(
    (key) => key !== "sum" && key !== "cells" && !REMARK_KEYS.test(key),
  );
  // A number in a remark may be meant for the sum.
  const doubt =
    typeof sum !== "number" && ["label", "name"].find((key) => /^\d+$/.test(String(value[key])));
  if (doubt) throw new PuzzleError(`a cage has a number as its "${doubt}", but no "sum"`);
  if (stray === undefined) return { sum, cells: value.cells };
  throw new PuzzleError(`a cage has the field "${stray}", but only "sum" and "cells" are read`);
}

/** A list gives a string for each row, or any number or name for each cell. */
function regionsOf(list: readonly unknown[]): string {
  if (isNames(list) && list.length <= MAX_SIZE && list[0]?.length > 3) return list.join("");
  const names = list.flat();
  const numbers = new Map([...new Set(names)].map((name, i) => [name, i]));
  const symbolOf = (i: number): string =>
    REGION_SYMBOLS[i] ?? String.fromCodePoint(FURTHER_SYMBOLS + i);
  return names.map((name) => symbolOf(numbers.get(name)!)).join("");
}

/** Checks a rule's type. Whether it fits the grid is the puzzle's to say. */
export function checkedRule(name: string, value: unknown): unknown {
  const isListOf = (test: (item: unknown) => boolean): boolean =>
    Array.isArray(value) && value.every(test);
  if (name === "houses") {
    if (isListOf(isNames)) return value;
    throw new PuzzleError('"houses" must be a list of lists of cells, such as [["r1c1", "r2c2"]]');
  }
  if (name === "cages") return (Array.isArray(value) ? value : [undefined]).map(cageOf);
  if (name === "constraints") {
    const stray = Array.isArray(value) ? value.findIndex((part) => !isObject(part)) : undefined;
    if (stray === -1) return value;
    if (stray !== undefined)
      throw new PuzzleError(`constraint ${stray + 1} in "constraints" is not an object`);
    throw new PuzzleError(
      '"constraints" must be a list such as [{"type": "thermo", "cells": ["r1c1", "r1c2"]}]',
    );
  }
  if (name === "grids") {
    if (isNames(value)) return value;
    if (typeof value === "string" && value[0] !== "[") return value.match(/[^\s,]+/g) ?? [];
    throw new PuzzleError(
      '"grids" must be a list of their top left cells, such as ["r1c1", "r7c7"]',
    );
  }
  if (typeof value === "string") return value;
  if (name === "regions" && Array.isArray(value)) return regionsOf(value);
  if (name === "variant" && isNames(value)) return value.join(",");
  if (name === "box" && isListOf(Number.isInteger)) return (value as number[]).join("x");
  throw new PuzzleError(`"${name}" must be a string`);
}

/**
 * A record's own rules, and the options' where it gives none. `fields.kind` is a kind, or absent.
 * @throws PuzzleError
 */
export function optionsWithRules(options: ReadOptions, fields: Fields): RuleOptions {
  const own: Fields = {};
  for (const [name, value] of Object.entries(fields)) {
    const isAbsent = value === undefined || value === null || value === "" || name === "kind";
    const isPlain = name === "variant" && typeof value === "string" && NO_VARIANT.test(value);
    if (!isAbsent && !isPlain) own[name] = checkedRule(name, value);
  }
  const hasRules = Object.keys(own).length > 0;
  const stated = typeof fields.kind === "string" ? fields.kind.toLowerCase() : undefined;
  const kind = (stated ?? (hasRules ? CLASSIC.kind : options.kind)) as ReadOptions["kind"];
  const isRuleless = isKind(kind) && kind !== CLASSIC.kind;
  if (isRuleless && !READERS[kind].grid && !READERS[kind].readObject) throw wrongSource(kind);
  if (isRuleless && hasRules)
    throw new PuzzleError(`${familyOf(kind).title} cannot have Sudoku rules`);
  if (options.kind !== undefined && options.kind !== "auto" && kind !== options.kind) {
    throw new PuzzleError(`the record is of the kind ${kind}, but ${options.kind} was asked for`);
  }
  return isRuleless ? { kind, ignore: options.ignore } : { ...options, ...own, kind };
}

// A verdict is never given on part of a puzzle. A field that is not read makes its record invalid
// if it names cells or bears a rule's name, and raises a doubt if it only may hold a rule.

// Names are matched whole, in lower case and with nothing between their words.
const RULES =
  "cage|killer|jigsaw|irregular|diagonal|windoku|hyper|disjoint|samurai|xsudoku|sudokux|isx|thermo|" +
  "arrow|whisper|renban|palindrom|betweenline|regionsum|kropki|whitedot|blackdot|quadruple|sandwich|" +
  "xsum|skyscraper|knight|king|consecutive|xv|indexer|entropic|modular|nabner|zipper|lockout|evenodd|" +
  "oddeven|fortress|extraregion|extrahouse";
const BEFORE =
  "(is|has|use|anti|non|slow|little|double|german|dutch|row|column|box|main|positive|negative|sudoku)*";
const AFTER =
  "(e|s|meter|line|sum|cage|group|dot|move|cell|constraint|rule|sudoku|positive|negative)*";
const STEM = `^${BEFORE}(${RULES}|constraint|variant|variation|visualelement|givenpencilmark|sumline)`;
const RULE_NAME = RegExp(`${STEM}${AFTER}$`);
/** Everyday words that are rules too. With a number or a word, they are just data. */
const EVERYDAY_NAME = RegExp(
  `${STEM}(?!.*(symmetr|link))|^(region|house|box|boxes|symbol|alphabet|odd|even|minimum|maximum|difference|` +
    "ratio|negative|clone|quad|between|sum|equal|digit|table|grid(?=s)|latin|x)s?(cells?|map|layout)?$",
);
const VARIANT_NAME = RegExp(
  `^(${BEFORE}(${RULES}|${BOARDS.join("|")}|x|latin(square)?|clone|greaterthan|futoshiki)${AFTER}){1,3}$`,
);
/** The names in which a digit matters, without it. */
const NUMBERED_NAMES = BOARDS.flatMap((name) => /^\D+(?=\d)/.exec(name) ?? []);
const OTHER_NAMES: Record<string, string> = {
  diagonal: "x",
  hyper: "windoku",
  irregular: "jigsaw",
};
const PROSE_NAME = /^(rule|instruction|description)|rules$/;
const FREE_TEXT = /^(notes?|comments?|title|name|author|source|id|url|link)$/;
const CELL_NAME = /\br\d\d?c\d\d?(?!\d)|"cells?"\s*:|"row"\s*:.{1,9}"col/i;
const DATA = /^(?!true$|yes$)([-+\d.,e]{1,15}|\p{L}[\p{L} -]{0,14})$/iu;
const NOTHING = /^(|undefined|0|false|no|none|null|nan|n\/a|-|\[\]|\{\})$/i;

type Role = "rule" | "everyday" | "prose" | "type" | "free" | "other";
const roles = new Map<string, Role>();

/** What a field with this name holds, if it is not one that we read. */
function roleOf(key: string): Role {
  let role = roles.get(key);
  if (role) return role;
  const name = plainName(key.slice(0, 40)).replace(/[^a-z]/g, "");
  // A skyscraper is a technique too, which rating tools count.
  if (RULE_NAME.test(name) && !/^skyscrapers?$/.test(name)) role = "rule";
  else if (EVERYDAY_NAME.test(name)) role = "everyday";
  else if (PROSE_NAME.test(name) || name === "doubt") role = "prose";
  else if (/^((puzzle|sudoku)?type|kind|mode)$/.test(name)) role = "type";
  else role = FREE_TEXT.test(name) ? "free" : "other";
  if (roles.size < 1000) roles.set(key, role);
  return role;
}

export function mayNameRule(key: string): boolean {
  return !["free", "other"].includes(roleOf(key));
}

export function isRuleField(name: string): boolean {
  return (RULE_FIELDS as readonly string[]).includes(name);
}

export function isNothing(value: unknown): boolean {
  return NOTHING.test(typeof value === "object" ? jsonOf(value) : String(value as string));
}

/** `grids` and `constraints` are everyday words too. With a count, as in `"grids": 5`, they are notes. */
export function givesRule(field: string, value: unknown): boolean {
  if (field !== "grids" && field !== "constraints") return true;
  return !isNothing(value) && (typeof value === "object" || !/^\d+$/.test(value as string));
}

/** `rules` stands for the `ruleset` of f-puzzles too. */
export function isIgnored(key: string, { ignore }: ReadOptions): boolean {
  if (ignore === undefined) return false;
  const names = String(ignore).split(",").map(plainName);
  return names.includes(plainName(key)) || (key === "ruleset" && names.includes("rules"));
}

export function ignoreCure(...keys: string[]): Cure {
  const effect = `passes over ${keys.length > 1 ? "them" : "it"}`;
  return { option: "ignore", value: keys.join(), effect };
}

function nameIn(text: string): string {
  return text.length < 40 ? text.toLowerCase().replace(/[\s,:+_-]/g, "") : "?";
}

/** Whether the text is the name of a rule that the options give. A Samurai shows in its cells. */
function isGiven(text: string, options: RuleOptions): boolean {
  const { variant, cages, regions, constraints = [] } = options;
  const types = constraints.map(({ type }) => type);
  const given = [variant, "samurai", cages && "killer", regions && "jigsaw", ...types];
  const name = nameIn(text).replace("sudoku", "");
  return given
    .flatMap((names) => String(names).split(",").map(nameIn))
    .includes(OTHER_NAMES[name] ?? name);
}

/** Whether the whole text names a variant that is not given. People write an x for all sorts of things. */
export function namesVariant(text: string, options: RuleOptions): boolean {
  return nameIn(text) !== "x" && VARIANT_NAME.test(nameIn(text)) && !isGiven(text, options);
}

/** Why a field is surely part of the puzzle, if it is. */
export function unreadRule(key: string, value: unknown): string | undefined {
  const role = roleOf(key);
  const isScalar = typeof value !== "object";
  if (isScalar && (role === "free" || role === "prose")) return undefined;
  const text = isScalar ? String(value as string) : jsonOf(value);
  if (isRegionMap(text)) return "looks like a map of regions";
  if (role === "rule" || role === "everyday") {
    const isHarmless =
      NOTHING.test(text) || NO_VARIANT.test(text) || (role === "everyday" && DATA.test(text));
    return isHarmless ? undefined : "is the name of a rule";
  }
  const inner = isScalar ? [] : [value].flat().filter(isObject).flatMap(Object.entries);
  const rule = inner.find(([name, part]) => mayNameRule(name) && unreadRule(name, part));
  if (rule) return `holds "${rule[0]}"`;
  return CELL_NAME.test(text) ? "names cells" : undefined;
}

function mayHoldRule(key: string, value: unknown, options: RuleOptions): boolean {
  if (isNothing(value) || /symmetr/i.test(key)) return false;
  if (typeof value !== "string") return typeof value === "object" || value === true;
  const role = roleOf(key);
  if (role === "prose") return !NO_VARIANT.test(value);
  if (role === "type" || (role === "everyday" && /^x$/i.test(value)))
    return !NO_VARIANT.test(value) && !gradeNamed(value) && !isGiven(value, options);
  // Houses, grids and constraints can give a variant of any name.
  const { houses, grids, constraints } = options;
  if (role === "free") return !(houses ?? grids ?? constraints) && namesVariant(value, options);
  return /^([[{]|true$)/i.test(value) || namesVariant(value, options);
}

/** Whether a field of this name is just a remark, if its value is a number or `isRemark`. */
export function holdsRemarks(key: string, options: ReadOptions): boolean {
  return isIgnored(key, options) || !(mayNameRule(key) || isRuleField(plainName(key)));
}

/** Whether such a field's text is just a remark, and so is all that differs from it only in its digits. */
export function isRemark(key: string, text: string, options: ReadOptions): boolean {
  if (isIgnored(key, options)) return true;
  if (NUMBERED_NAMES.some((name) => nameIn(text).includes(name))) return false;
  return !unreadRule(key, text) && !mayHoldRule(key, text, options);
}

/** Whether some digits in place of its own could make the text a map of regions. */
export function mayBeMap(text: string): boolean {
  return text.length >= MIN_SIZE ** 2 && Number.isInteger(Math.sqrt(text.length));
}

/**
 * The doubt that fields which are not read raise, if any.
 * @throws PuzzleError if one is surely part of the puzzle.
 */
export function unreadDoubt(
  fields: Iterable<readonly [string, unknown]>,
  options: RuleOptions,
): Fault | undefined {
  const keys: string[] = [];
  for (const [key, value] of fields) {
    const isNumber =
      typeof value === "number" || (typeof value === "string" && /^[\d.]{1,15}$/.test(value));
    if (isIgnored(key, options) || (isNumber && roleOf(key) !== "rule")) continue;
    // One of our own results has kept it.
    if (key === "doubt" && typeof value === "string")
      return { cause: value, cure: ignoreCure(key) };
    const cause = unreadRule(key, value);
    if (cause) throw new PuzzleError(`"${key}" ${cause}, and is not read`, ignoreCure(key));
    if (mayHoldRule(key, value, options)) keys.push(key);
  }
  if (keys.length === 0) return undefined;
  const names = `"${keys.join('" and "')}" ${keys.length > 1 ? "are" : "is"}`;
  return { cause: `${names} not read, and may hold a rule`, cure: ignoreCure(...keys) };
}

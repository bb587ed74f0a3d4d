// The fields of a record that bear on its answer. Each is read, or makes the record invalid.
import { PuzzleError } from "../../core/errors.js";
import { MAX_SIZE } from "../../puzzles/sudoku/rules.js";
import type { ReadOptions } from "../types.js";
import type { RuleOptions } from "./sudoku.js";

export type Fields = Record<string, unknown>;

export const RULE_FIELDS = ["variant", "box", "regions", "houses", "cages", "symbols"];
export const KIND_NAME = /^(sudoku|str8ts|cover)$/i;
const NO_VARIANT = /^(classic|standard|normal|regular|none|sudoku)$/i;
const REGION_SYMBOLS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const CAGE_KEYS = /^(sum|cells|id|name|label|note|colou?r)$/i;

/** Rules that ours are read as. */
const OUR_RULES = "cage|killer|jigsaw|irregular|diagonal|windoku|hyper|disjoint|samurai";
const OTHER_RULES =
  "thermo|arrow|whisper|renban|palindrom|between.?line|region.?sum|kropki|(white|black).?dot|" +
  "quadruple|sandwich|x.?sum|skyscraper|knight|anti.?king|king.?s? move|consecutive|xv|" +
  "little.?killer|indexer|entropic|modular|nabner|zipper|lockout|fortress|extra.?(region|house)";
/** Matches a name in lower case, with only its letters. */
const RULE_NAME = RegExp(
  `^(is|has|use|anti|non|slow|double|german|dutch|row|column|box|main|positive|negative|sudoku)*` +
    `(${OUR_RULES}|${OTHER_RULES}|constraint|variant|visualelement|givenpencilmark|sumline|king$)`,
);
/** Names of rules that are everyday words too. With a number or a word, they are just data. */
const EVERYDAY_NAME =
  /^(region|house|box(es|size|shape)?|symbol|alphabet|odd|even|oddeven|minimum|maximum|difference|ratio|negative|clone|quad|between|sum|equal|digit|table|grid(?=s)|latin|x|line|circle|rectangle)s?(cells?|map|layout)?$/;
const COUNT_NAME = /(count|number|rating|score|time|id)s?$/;
/** Fields that may state the rules in words. */
const RULES_IN_WORDS = /^(rules?|ruleset|(puzzle|sudoku)?type|kind|mode)$/;
const FREE_TEXT = /^(notes?|comments?|title|name|author|source|id|url|link)$/;
const CELL_NAME = /\br\d\d?c\d\d?(?!\d)/i;
const CELL_KEY = /"(cells?|row)"\s*:/i;
const NOTHING = /^(|0|false|no|none|null|nan|n\/a|-|\[\]|\{\})$/i;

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

type Role = "rule" | "everyday" | "words" | "free" | "other";
const roles = new Map<string, Role>();

/** What a field with this name holds, if it is not one that we read. */
export function roleOf(key: string): Role {
  let role = roles.get(key);
  if (role) return role;
  const name = key
    .slice(0, 64)
    .toLowerCase()
    .replace(/[^a-z]/g, "");
  if (RULE_NAME.test(name)) role = COUNT_NAME.test(name) ? "everyday" : "rule";
  else if (EVERYDAY_NAME.test(name)) role = "everyday";
  else if (RULES_IN_WORDS.test(name)) role = "words";
  else role = FREE_TEXT.test(name) ? "free" : "other";
  if (roles.size < 1000) roles.set(key, role);
  return role;
}

/** Why a field cannot be passed over, if it cannot. */
export function unreadRule(key: string, value: unknown, hasRules: boolean): string | undefined {
  const role = roleOf(key);
  if (role === "free" ? typeof value !== "object" : role === "other" && typeof value === "number")
    return undefined;
  const text =
    typeof value === "string"
      ? value
      : typeof value === "object"
        ? jsonOf(value)
        : String(value as number);
  const namesCells = CELL_NAME.test(text) || CELL_KEY.test(text);
  if (role === "other" || role === "free") return namesCells ? "names cells" : undefined;
  if (NOTHING.test(text) || NO_VARIANT.test(text)) return undefined;
  if (role === "words") {
    const word = RegExp(
      `\\b(anti|non)?(${OTHER_RULES}${hasRules ? "" : `|${OUR_RULES}|^x$`})\\w*`,
      "i",
    );
    const found = word.exec(text)?.[0];
    return found ? `speaks of "${found}"` : namesCells ? "names cells" : undefined;
  }
  const isData =
    role === "everyday" && /^(?!true$|yes$)([-+\d.,e]{1,15}|\p{L}[\p{L} -]{0,14})$/iu.test(text);
  return isData ? undefined : "is named as a rule";
}

/** @throws PuzzleError if a field that would be kept as a note may be part of the puzzle. */
export function checkNote(key: string, value: unknown, options: RuleOptions): void {
  const hasRules =
    (options.variant ?? options.regions ?? options.houses ?? options.cages) !== undefined;
  const cause = unreadRule(key, value, hasRules);
  if (cause === undefined) return;
  const meant = RULE_FIELDS.find((field) => key.toLowerCase().includes(field.replace(/s$/, "")));
  const cure = meant ? `the field that is read is "${meant}"` : "no such rule is supported";
  throw new PuzzleError(`"${key}" ${cause}, and ${cure}; remove it if it is no part of the puzzle`);
}

function isNames(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((name) => typeof name === "string");
}

function isCage(value: unknown): boolean {
  if (!isObject(value) || typeof value.sum !== "number" || !isNames(value.cells)) return false;
  const stray = Object.keys(value).find((key) => !CAGE_KEYS.test(key));
  if (stray === undefined) return true;
  throw new PuzzleError(`a cage has the field "${stray}", but only "sum" and "cells" are read`);
}

/** A list gives a string for each row, or any number or name for each cell. */
export function regionsOf(list: readonly unknown[]): string {
  if (isNames(list) && list.length <= MAX_SIZE && list[0]?.length > 3) return list.join("");
  const names = list.flat();
  const symbols = new Map([...new Set(names)].map((name, i) => [name, REGION_SYMBOLS[i] ?? "?"]));
  return names.map((name) => symbols.get(name)).join("");
}

/** Checks a rule's type. Whether it fits the grid is the puzzle's to say. */
function checked(name: string, value: unknown): unknown {
  const isListOf = (test: (item: unknown) => boolean): boolean =>
    Array.isArray(value) && value.every(test);
  if (name === "houses") {
    if (isListOf(isNames)) return value;
    throw new PuzzleError('"houses" must be a list of lists of cells, such as [["r1c1", "r2c2"]]');
  }
  if (name === "cages") {
    if (isListOf(isCage)) return value;
    throw new PuzzleError('"cages" must be a list such as [{"sum": 3, "cells": ["r1c1", "r1c2"]}]');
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
export function withRules(options: ReadOptions, fields: Fields): RuleOptions {
  const own: Fields = {};
  for (const [name, value] of Object.entries(fields)) {
    const isAbsent = value === undefined || value === null || value === "" || name === "kind";
    const isPlain = name === "variant" && typeof value === "string" && NO_VARIANT.test(value);
    if (!isAbsent && !isPlain) own[name] = checked(name, value);
  }
  const hasRules = Object.keys(own).length > 0;
  const stated = typeof fields.kind === "string" ? fields.kind.toLowerCase() : undefined;
  const kind = (stated ?? (hasRules ? "sudoku" : options.kind)) as ReadOptions["kind"];
  if (kind === "cover") throw new PuzzleError("exact cover is read from Knuth's format, not JSON");
  if (hasRules && kind === "str8ts") throw new PuzzleError("a Str8ts cannot have Sudoku rules");
  if (options.kind !== undefined && options.kind !== "auto" && kind !== options.kind) {
    throw new PuzzleError(`the record is of the kind ${kind}, but --kind asks for ${options.kind}`);
  }
  return kind === "str8ts" ? { kind } : { ...options, ...own, kind };
}

// The fields in which a record carries its own rules.
import { PuzzleError } from "../../core/errors.js";
import { familyOf, isKind, type Kind, KINDS } from "../../families/index.js";
import { REMARK_KEYS } from "../../families/sudoku/constraints/read.js";
import { MAX_SIZE } from "../../families/sudoku/rules.js";
import type { Fields, ReadOptions, RuleOptions } from "../types.js";
import { CLASSIC } from "./cells.js";
import { READERS } from "./shape.js";

export const KIND_NAME = RegExp(`^(${KINDS.join("|")})$`, "i");
export const NO_VARIANT = /^(classic|standard|normal|regular|none|sudoku)$/i;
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

function isNames(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((name) => typeof name === "string");
}

/** A sum may be in quotes. */
function cageOf(value: unknown): Fields {
  const sum =
    isObject(value) && (/^\d{1,9}$/.test(value.sum as string) ? Number(value.sum) : value.sum);
  if (!isObject(value) || typeof (sum ?? 0) !== "number" || !isNames(value.cells))
    throw new PuzzleError('"cages" must be a list such as [{"sum": 3, "cells": ["r1c1", "r1c2"]}]');
  const stray = Object.keys(value).find(
    (key) => !/^(sum|cells)$/.test(key) && !REMARK_KEYS.test(key),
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

export function wrongSource(kind: Kind): PuzzleError {
  return new PuzzleError(`${familyOf(kind).title} is read from ${READERS[kind].source}`);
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
  if (isRuleless && !READERS[kind].grid) throw wrongSource(kind);
  if (isRuleless && hasRules)
    throw new PuzzleError(`${familyOf(kind).title} cannot have Sudoku rules`);
  if (options.kind !== undefined && options.kind !== "auto" && kind !== options.kind) {
    throw new PuzzleError(`the record is of the kind ${kind}, but ${options.kind} was asked for`);
  }
  return isRuleless ? { kind, ignore: options.ignore } : { ...options, ...own, kind };
}

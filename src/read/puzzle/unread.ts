// A verdict is never given on part of a puzzle. A field that is not read makes its record invalid
// if it names cells or bears a rule's name, and raises a doubt if it only may hold a rule.
import { PuzzleError } from "../../core/errors.js";
import type { Cure, Fault } from "../../core/fault.js";
import { gradeNamed } from "../../core/ratings.js";
import { RULE_FIELDS } from "../../families/fields.js";
import { BOARDS } from "../../families/sudoku/variants.js";
import { decoderOf } from "../bytes.js";
import type { ReadOptions, RuleOptions } from "../types.js";
import { isRegionMap } from "./cells.js";
import { isObject, jsonOf, NO_VARIANT, plainName } from "./rules.js";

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
  const isCount = isNothing(value) || (typeof value !== "object" && /^\d+$/.test(value as string));
  return !(isCount && /^(grids|constraints)$/.test(field));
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

/** Whether the notes of some plain lines must be left to the reader, since one may raise a doubt. */
export function mayNoteRules(bytes: Uint8Array): boolean {
  const words = decoderOf(bytes)(0, bytes.length).match(/[a-z[][^,;\t|\r\n]*/gi);
  return [...new Set(words)].some((text) => /^(\[|true)/i.test(text) || namesVariant(text, {}));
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

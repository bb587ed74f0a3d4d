// A verdict is never given on part of a puzzle. So a field that we do not read is a note only if
// it neither names cells nor bears the name of a rule.
import { PuzzleError } from "../../core/errors.js";
import { RULE_FIELDS } from "../../core/result.js";
import { CONSTRAINT_TYPES } from "../../puzzles/sudoku/constraints/index.js";
import { plainType } from "../../puzzles/sudoku/constraints/read.js";
import { BOARDS, isBoard, parseVariants } from "../../puzzles/sudoku/variants.js";
import { isObject, jsonOf, NO_VARIANT } from "./rules.js";
import { isRegionMap, type RuleOptions } from "./sudoku.js";

const HOUSE_RULES =
  "cage|killer|jigsaw|irregular|diagonal|windoku|hyper|disjoint|samurai|x.?sudoku|sudoku.?x\\b|^isx$";
const OTHER_RULES =
  "thermo|arrow|whisper|renban|palindrom|between.?line|region.?sum|kropki|(white|black).?dot|" +
  "quadruple|sandwich|x.?sum|skyscraper|knight|anti.?king|king.?s? move|consecutive|xv|" +
  "little.?killer|indexer|entropic|modular|nabner|zipper|lockout|even.?odd|odd.?even|fortress|extra.?(region|house)";
// Names are matched in lower case, with only their letters.
const STEM =
  "^(is|has|use|anti|non|slow|double|german|dutch|row|column|box|main|positive|negative|sudoku)*" +
  `(${HOUSE_RULES}|${OTHER_RULES}|constraint|variant|variation|visualelement|givenpencilmark|sumline|king)`;
const RULE_NAME = RegExp(
  `${STEM}(e|s|meter|line|sum|cage|group|dot|move|cell|constraint|rule|sudoku|positive|negative)*$`,
);
/** Everyday words that are rules too. With a number or a word, they are just data. */
const EVERYDAY_NAME = RegExp(
  `${STEM}(?!.*(symmetr|link))|^(region|house|box|boxes|symbol|alphabet|odd|even|oddeven|minimum|maximum|difference|ratio|` +
    "negative|clone|quad|between|sum|equal|digit|table|grid(?=s)|latin|x|line|circle|rectangle)s?(cells?|map|layout)?$",
);
/** Fields that may state the rules in words. */
const RULES_IN_WORDS = /^(rules?|ruleset|(puzzle|sudoku)?type|kind|mode)$/;
const BOARD_WORD = `(${BOARDS.join("|")})\\b`;
const RULE_WORDS = RegExp(
  `\\b(anti|non)?(non.consecutive|${BOARD_WORD}|${HOUSE_RULES}|${OTHER_RULES}|clone|^x$)\\w*`,
  "gi",
);
const FREE_TEXT = /^(notes?|comments?|title|name|author|source|id|url|link)$/;
const CELL_NAME = /\br\d\d?c\d\d?(?!\d)/i;
const CELL_KEY = /"cells?"\s*:|"row"\s*:.{1,9}"col/i;
const DATA = /^(?!true$|yes$)([-+\d.,e]{1,15}|\p{L}[\p{L} -]{0,14})$/iu;
const NOTHING = /^(|undefined|0|false|no|none|null|nan|n\/a|-|\[\]|\{\})$/i;

type FieldRole = "rule" | "everyday" | "words" | "free" | "other";
const roles = new Map<string, FieldRole>();

/** What a field with this name holds, if it is not one that we read. */
function roleOf(key: string): FieldRole {
  let role = roles.get(key);
  if (role) return role;
  const name = key
    .slice(0, 64)
    .toLowerCase()
    .replace(/[^a-z]/g, "");
  // A skyscraper is a technique too, which rating tools count.
  if (RULE_NAME.test(name) && !/^skyscrapers?$/.test(name)) role = "rule";
  else if (EVERYDAY_NAME.test(name)) role = "everyday";
  else if (RULES_IN_WORDS.test(name)) role = "words";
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

/** `grids` and `constraints` are everyday words too. With harmless data, as in `"grids": 5`, they are notes. */
export function givesRule(field: string, value: unknown): boolean {
  if (!/^(grids|constraints)$/.test(field)) return true;
  return (
    (unreadRule(field, value, {}) ??
      (typeof value === "string" ? value.match(RULE_WORDS) : null)) !== null
  );
}

const VARIANT_WORDS = Object.entries({
  x: /^(diagonal|x$|xsudoku|sudokux)/,
  windoku: /^(windoku|hyper)/,
  disjoint: /^disjoint/,
  "anti-knight": /^(anti)?knight/,
  "anti-king": /^((anti)?king|diagonally)/,
  "non-consecutive": /^(non|anti)?consecutive/,
});

/** Whether the options give the rule that a word stands for. A Samurai shows in its cells. */
function isGiven(text: string, options: RuleOptions, types: ReadonlySet<string>): boolean {
  const { variant = "", regions, houses } = options;
  const word = text.toLowerCase().replace(/[^a-z]/g, "");
  if (options.ruleWords?.some((known) => word.startsWith(known))) return true;
  for (const [name, { words }] of CONSTRAINT_TYPES) {
    if (types.has(name) && (word.startsWith(name.replace("-", "")) || words?.test(word)))
      return true;
  }
  if (/^(jigsaw|irregular)/.test(word)) return regions !== undefined;
  const names = VARIANT_WORDS.filter(([, words]) => words.test(word)).map(([name]) => name);
  const given: readonly string[] = parseVariants(variant);
  const fits = (name: string): boolean =>
    given.includes(name) || (houses !== undefined && !name.includes("-"));
  if (isBoard(word) && (given.includes(word) || options.grids !== undefined)) return true;
  return word.startsWith("samurai") || names.some(fits);
}

/** The first word in a text that stands for a rule that the options do not give. */
function missingRuleWord(text: string, options: RuleOptions): string | undefined {
  const words = text.match(RULE_WORDS);
  if (!words) return undefined;
  const types = new Set(options.constraints?.map(({ type }) => plainType(String(type))));
  if (options.cages) types.add("cage");
  return words.find((word) => !isGiven(word, options, types));
}

/** Why a field cannot be passed over, if it cannot. */
export function unreadRule(key: string, value: unknown, options: RuleOptions): string | undefined {
  const role = roleOf(key);
  const isScalar = typeof value !== "object";
  if (role === "free" ? isScalar : role === "other" && typeof value === "number") return undefined;
  const text = isScalar ? String(value as string) : jsonOf(value);
  if (isRegionMap(text)) return "looks like a map of regions";
  if (role === "rule" || role === "everyday") {
    const isHarmless =
      NOTHING.test(text) || NO_VARIANT.test(text) || (role === "everyday" && DATA.test(text));
    return isHarmless ? undefined : "is the name of a rule";
  }
  const word = role === "words" && missingRuleWord(text, options);
  if (word) return `speaks of "${word}"`;
  if (CELL_NAME.test(text) || CELL_KEY.test(text)) return "names cells";
  const inner = isScalar ? [] : [value].flat().filter(isObject).flatMap(Object.entries);
  const rule = inner.find(([name, part]) => unreadRule(name, part, options));
  return rule && `holds "${rule[0]}"`;
}

/**
 * Our own results name cells in their answers, so in those only a rule's name counts.
 * @throws PuzzleError if a field that is not read may be part of the puzzle.
 */
export function checkNote(
  key: string,
  value: unknown,
  options: RuleOptions,
  isResult: boolean = false,
): void {
  const cause = isResult && roleOf(key) !== "rule" ? undefined : unreadRule(key, value, options);
  if (cause === undefined) return;
  const said = `${key} ${cause}`.toLowerCase();
  const isType = [...CONSTRAINT_TYPES.keys()].some((type) => key.toLowerCase().startsWith(type));
  const meant =
    RULE_FIELDS.find((field) =>
      said.includes(field === "grids" ? field : field.replace(/s$/, "")),
    ) ?? (isType ? "constraints" : undefined);
  const cure = meant ? `give it as "${meant}", or remove it` : "remove it";
  throw new PuzzleError(
    `"${key}" ${cause}, and is not read; ${cure} if it is no part of the puzzle`,
  );
}

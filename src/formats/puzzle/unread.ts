// A verdict is never given on part of a puzzle. So a field that we do not read is a note only if
// it neither names cells nor bears the name of a rule.
import { PuzzleError } from "../../core/errors.js";
import { isObject, jsonOf, NO_VARIANT, RULE_FIELDS } from "./rules.js";
import { isRegionMap, type RuleOptions } from "./sudoku.js";

/** Those that our own fields can give. */
const OUR_RULES =
  "cage|killer|jigsaw|irregular|diagonal|windoku|hyper|disjoint|samurai|x.?sudoku|sudoku.?x\\b|^isx$";
const OTHER_RULES =
  "thermo|arrow|whisper|renban|palindrom|between.?line|region.?sum|kropki|(white|black).?dot|" +
  "quadruple|sandwich|x.?sum|skyscraper|knight|anti.?king|king.?s? move|consecutive|xv|" +
  "little.?killer|indexer|entropic|modular|nabner|zipper|lockout|even.?odd|odd.?even|fortress|extra.?(region|house)";
// Names are matched in lower case, with only their letters.
const STEM =
  "^(is|has|use|anti|non|slow|double|german|dutch|row|column|box|main|positive|negative|sudoku)*" +
  `(${OUR_RULES}|${OTHER_RULES}|constraint|variant|variation|visualelement|givenpencilmark|sumline|king)`;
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
const RULE_WORDS = RegExp(`\\b(anti|non)?(${OUR_RULES}|${OTHER_RULES}|clone|^x$)\\w*`, "gi");
const FREE_TEXT = /^(notes?|comments?|title|name|author|source|id|url|link)$/;
const CELL_NAME = /\br\d\d?c\d\d?(?!\d)/i;
const CELL_KEY = /"cells?"\s*:|"row"\s*:.{1,9}"col/i;
const DATA = /^(?!true$|yes$)([-+\d.,e]{1,15}|\p{L}[\p{L} -]{0,14})$/iu;
const NOTHING = /^(|undefined|0|false|no|none|null|nan|n\/a|-|\[\]|\{\})$/i;

type Role = "rule" | "everyday" | "words" | "free" | "other";
const roles = new Map<string, Role>();

/** What a field with this name holds, if it is not one that we read. */
function roleOf(key: string): Role {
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

/** Whether the options give the rule that a word stands for. A Samurai shows in its cells. */
function isGiven(word: string, { variant = "", regions, houses, cages }: RuleOptions): boolean {
  if (/^(cage|killer)/i.test(word)) return cages !== undefined;
  if (/^(jigsaw|irregular)/i.test(word)) return regions !== undefined;
  const variants = {
    x: /^(diagonal|x$|x.?sudoku|sudoku.?x)/i,
    windoku: /^(windoku|hyper)/i,
    disjoint: /^disjoint/i,
  };
  const name = Object.entries(variants).find(([, words]) => words.test(word))?.[0];
  return name
    ? houses !== undefined || variant.toLowerCase().includes(name)
    : /^samurai/i.test(word);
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
  const word = role === "words" && text.match(RULE_WORDS)?.find((one) => !isGiven(one, options));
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
  const meant = RULE_FIELDS.find((field) =>
    `${key} ${cause}`.toLowerCase().includes(field.replace(/s$/, "")),
  );
  const cure = meant ? `give it as "${meant}", or remove it` : "remove it";
  throw new PuzzleError(
    `"${key}" ${cause}, and is not read; ${cure} if it is no part of the puzzle`,
  );
}

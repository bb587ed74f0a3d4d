// Knuth's format: a line of items, then an option on each line.
import { InputError, PuzzleError } from "../../core/errors.js";
import { CoverBuilder } from "../../puzzles/cover/builder.js";
import { linesOf } from "../lines.js";
import { invalid, type Reading, SKIPPED, withWarning } from "../record.js";
import type { Entry, Shard } from "../types.js";

const WORDS = /\S+/g;
const DROPPED_LINES_SHOWN = 10;

function addItems(builder: CoverBuilder, words: readonly string[]): void {
  let isPrimary = true;
  for (const word of words) {
    if (word === "|") {
      if (!isPrimary) throw new PuzzleError('the line of items has a second "|"');
      isPrimary = false;
      continue;
    }
    const [, least, most, name] = /^(?:(?:(\d+):)?(\d+)\|)?([^:|]+)$/.exec(word) ?? [];
    if (name === undefined) {
      throw new PuzzleError(
        `"${word}" is not an item; write name, b|name or a:b|name, with no ":" or "|" in the name`,
      );
    }
    if (isPrimary) builder.addPrimary(name, Number(least ?? most ?? 1), Number(most ?? 1));
    else if (most === undefined) builder.addSecondary(name);
    else throw new PuzzleError(`"${name}" is secondary, and so cannot have a multiplicity`);
  }
}

/** Takes the costs off the end of an option's words. Several add up, as in Knuth's DLX5. */
function takeCost(words: string[]): number {
  let cost = 0;
  while (words.at(-1)!.startsWith("|")) {
    const word = words.pop()!;
    if (!/^\|\d+$/.test(word)) {
      throw new PuzzleError(`"${word}" is not a cost; write a whole number from 0, such as |7`);
    }
    cost += Math.min(Number(word.slice(1)), 2 ** 53);
  }
  const stray = words.find((word) => word.includes("|") && !word.includes(":"));
  if (stray === undefined) return cost;
  throw new PuzzleError(
    `"${stray}" is not among the items; a cost is one word at the end, such as |7`,
  );
}

/** Takes the colours off an option's words. */
function takeColors(words: string[]): (string | undefined)[] {
  return words.map((word, i) => {
    const colon = word.indexOf(":");
    if (colon < 0) return undefined;
    if (colon === word.length - 1 || word.includes(":", colon + 1)) {
      throw new PuzzleError(`"${word}" is not an item with a colour; write item:colour`);
    }
    words[i] = word.slice(0, colon);
    return word.slice(colon + 1);
  });
}

function addOption(builder: CoverBuilder, text: string, words: string[]): boolean {
  const cost = text.includes("|") ? takeCost(words) : 0;
  const colors = text.includes(":") ? takeColors(words) : undefined;
  return builder.addOption(words, colors, cost);
}

function droppedWarning(lines: readonly number[]): string | undefined {
  if (lines.length === 0) return undefined;
  if (lines.length === 1) return `dropped the option on line ${lines[0]}: it has no primary item`;
  const shown = lines.slice(0, DROPPED_LINES_SHOWN).join(", ");
  const more = lines.length > DROPPED_LINES_SHOWN ? ", …" : "";
  return `dropped ${lines.length} options that have no primary item, on lines ${shown}${more}`;
}

function readProblem(shard: Shard): Reading {
  const builder = new CoverBuilder();
  const dropped: number[] = [];
  let hasItems = false;
  for (const { line, text } of linesOf(shard)) {
    const words = text.match(WORDS);
    if (!words || words[0].startsWith("|")) continue;
    try {
      if (!hasItems) addItems(builder, words);
      else if (!addOption(builder, text, words)) dropped.push(line);
      hasItems = true;
    } catch (error) {
      if (error instanceof PuzzleError) return invalid(`line ${line}: ${error.message}`);
      throw error instanceof InputError ? new InputError(`line ${line}: ${error.message}`) : error;
    }
  }
  if (!hasItems) return SKIPPED;
  return withWarning({ type: "puzzle", puzzle: builder.build() }, droppedWarning(dropped));
}

/**
 * The whole shard is one record.
 * @throws InputError past a limit on the size of a problem.
 */
export function readKnuth(shard: Shard): Entry[] {
  return [{ line: shard.line, start: 0, end: shard.bytes.length, ...readProblem(shard) }];
}

// One puzzle's part of a booklet. It is plain data, so any thread can draw it.
import { type Grade, gradeNamed } from "../core/ratings.js";
import type { Puzzle } from "../families/index.js";
import { visible } from "../write/escape.js";
import { CELL } from "./cells.js";
import { PRINT, type RuleText } from "./part.js";
import {
  describePuzzle,
  drawPuzzle,
  type PictureOptions,
  rulesOf,
  sizeOf,
  svgOf,
} from "./picture.js";

/** A picture with its words. Lengths are in the picture's own units. */
export interface Figure {
  /** Empty for an answer that was not found. */
  readonly svg: string;
  readonly width: number;
  readonly height: number;
  /** The least size of its type. */
  readonly smallestType: number;
  /** What follows the number, above the picture. */
  readonly heading: string;
  readonly grade?: Grade;
  /** The paragraphs below it. */
  readonly notes: readonly string[];
  readonly rules: readonly RuleText[];
}

export interface BookletEntry {
  readonly puzzle: Figure;
  readonly answer?: Figure;
}

const MARGIN = 3;
const NO_PICTURE = { svg: "", width: CELL, height: CELL, smallestType: CELL };
const NOTE_START = /^.{300}(?=.)/su;

function printed(
  puzzle: Puzzle,
  options: PictureOptions,
): Pick<Figure, "svg" | "width" | "height" | "smallestType"> {
  const svg = svgOf(drawPuzzle(puzzle, options, PRINT), describePuzzle(puzzle), MARGIN, PRINT);
  let smallestType = CELL;
  for (const [, size] of svg.matchAll(/ font-size="(.*?)"/g))
    smallestType = Math.min(smallestType, Number(size));
  return { svg, ...sizeOf(svg), smallestType };
}

function notesOf({ note = "", remark = "" }: PictureOptions): string[] {
  const own = gradeNamed(note) ? "" : visible(note);
  const start = NOTE_START.exec(own)?.[0];
  return [start ? `${start}…` : own, remark].filter(Boolean);
}

/** `atBack` is what the answer shows, in a booklet that has answers. */
export function bookletEntry(
  puzzle: Puzzle,
  shown: PictureOptions,
  atBack?: PictureOptions,
): BookletEntry {
  return {
    puzzle: {
      ...printed(puzzle, shown),
      heading: describePuzzle(puzzle),
      grade: shown.grade,
      notes: notesOf(shown),
      rules: rulesOf(puzzle),
    },
    answer: atBack && {
      ...(atBack.solution ? printed(puzzle, atBack) : NO_PICTURE),
      heading: "",
      notes: notesOf(atBack),
      rules: [],
    },
  };
}

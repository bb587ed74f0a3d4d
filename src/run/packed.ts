// Result objects that the bulk path made. They travel as lines of text, which cost nothing to pass
// between threads, and become objects only where they are wanted.
//
//   verdict, exact, label, solutions   a digit each
//   the puzzle and its solutions       81 characters each
//   line, count and note               parted by spaces, with the note escaped as in JSON
//
// An empty line stands for the next of the output's `records`.
import { range } from "../core/range.js";
import { VERDICTS } from "../core/result.js";
import { placeName } from "../families/grid.js";
import type { Result } from "../families/result.js";
import { LF } from "../read/bytes.js";
import { jsonText } from "../write/escape.js";
import type { Output } from "./task.js";

const CELLS = 81;
const [SPACE, ZERO] = [32, 48];
const SMALL_COUNTS = [0n, 1n, 2n];
const CELL_NAMES = range(CELLS).map((cell) => placeName(cell, 9));

const decoder = new TextDecoder();

/** For a classic Sudoku that has a solution. */
export function packRecord(result: Result): string {
  const { verdict, exact, label, solutions = [], puzzle, line, count, note = "" } = result;
  const digits = [VERDICTS.indexOf(verdict!) + 1, +exact!, +!!label, solutions.length];
  return `${digits.join("")}${puzzle}${solutions.join("")}${line} ${count} ${jsonText(note)}\n`;
}

function differingNames(text: string, first: number): string[] {
  const names: string[] = [];
  for (let cell = 0; cell < CELLS; cell++) {
    const at = first + cell;
    if (text.charCodeAt(at) !== text.charCodeAt(at + CELLS)) names.push(CELL_NAMES[cell]);
  }
  return names;
}

/** Reads the lines of one block. */
class Unpacker {
  at = 0;

  constructor(
    private readonly text: string,
    private readonly file: string | undefined,
  ) {}

  /** The fields have the order that `resultOf` gives them. */
  record(): Result {
    const { text, file } = this;
    const verdict = VERDICTS[this.digit() - 1];
    const exact = this.digit() === 1;
    const isLabelled = this.digit() === 1;
    const shown = this.digit();
    const puzzle = this.grid();
    const first = this.at;
    const solutions =
      shown === 0 ? undefined : shown === 1 ? [this.grid()] : [this.grid(), this.grid()];
    const line = this.number();
    const number = this.number();
    const count = SMALL_COUNTS[number] ?? BigInt(number);
    const kind = "sudoku";

    let record: Result;
    if (verdict && solutions) {
      // An object that is made whole is smaller, and a batch holds millions.
      record =
        file === undefined
          ? { line, kind, puzzle, verdict, count, exact, solutions }
          : { file, line, kind, puzzle, verdict, count, exact, solutions };
    } else {
      record = file === undefined ? { line, kind, puzzle } : { file, line, kind, puzzle };
      Object.assign(record, verdict && { verdict }, { count, exact }, solutions && { solutions });
    }
    if (shown === 2) record.differs = differingNames(text, first);
    if (isLabelled) record.label = "right";
    const note = this.rest();
    if (note !== "") record.note = note.includes("\\") ? JSON.parse(`"${note}"`) : note;
    return record;
  }

  /** Takes the rest of the line. */
  rest(): string {
    const start = this.at;
    while (this.text.charCodeAt(this.at++) !== LF);
    return this.text.slice(start, this.at - 1);
  }

  private digit(): number {
    return this.text.charCodeAt(this.at++) - ZERO;
  }

  private grid(): string {
    return this.text.slice(this.at, (this.at += CELLS));
  }

  private number(): number {
    let value = 0;
    for (let digit = this.digit(); digit !== SPACE - ZERO; digit = this.digit())
      value = 10 * value + digit;
    return value;
  }
}

/**
 * All the results of an output in the `records` format, in order. Each keeps a block of text alive,
 * so the blocks should be small unless all are kept.
 */
export function* resultsOf(
  { bytes, records, file }: Output,
  blockBytes: number = 8192,
): Generator<Result> {
  let next = 0;
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(LF, start + blockBytes) + 1 || bytes.length;
    const text = decoder.decode(bytes.subarray(start, (start = end)));
    for (const lines = new Unpacker(text, file); lines.at < text.length;) {
      if (text.charCodeAt(lines.at) !== LF) {
        yield lines.record();
        continue;
      }
      lines.at++;
      yield records[next++];
    }
  }
}

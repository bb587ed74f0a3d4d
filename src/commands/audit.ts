// The part of an audit that each record has by itself. `node/audit` compares the records.
import { Budget, hasBudget } from "../core/budget.js";
import { type OptionsOf, toggle } from "../core/options.js";
import type { Ratings } from "../core/ratings.js";
import { FIELDS, GIVENS } from "../engines/bulk-templates.js";
import { quickForms } from "../engines/minlex.js";
import { classicGridNear, spareInClassic } from "../engines/single.js";
import { dataOf, type GridPuzzle, isGrid, type Puzzle } from "../families/index.js";
import { isPlainClassic } from "../families/sudoku/sudoku.js";
import { ratePuzzle } from "../logic/measures.js";
import { concat } from "../read/bytes.js";
import type { Fields } from "../read/types.js";
import { findSolutions } from "../search/find.js";
import { ENGINE_OPTIONS } from "../search/options.js";
import { canonicalLine, hasCanonicalForm } from "../setting/canon.js";
import { clueCount } from "../setting/givens.js";
import { isMinimal } from "../setting/minimize.js";
import { type CheckAnswer, command as check } from "./check.js";
import { budgetReason, type Command } from "./command.js";

/** Where a record starts. */
export interface RecordPlace {
  file?: string;
  line: number;
}

export interface AuditFields {
  /** How many a grid has. */
  givens?: number;
  /** The record's other columns, by name. */
  fields?: Fields;
  /** The first equivalent record. */
  duplicateOf?: RecordPlace;
}

export type AuditAnswer = CheckAnswer & AuditFields & Pick<Ratings, "grade" | "unrated">;

/** With `isSample`, it grades each puzzle, and looks for a spare given. */
export type AuditJobOptions = OptionsOf<typeof ENGINE_OPTIONS> & { readonly isSample?: boolean };

/** For each question about a puzzle of the sample, unless the user gives a budget. */
const SAMPLE_BUDGET = { maxNodes: 1_000_000 };

function examine(puzzle: GridPuzzle, options: AuditJobOptions, { slice }: Budget): AuditAnswer {
  const budget = (): Budget => new Budget(hasBudget(options) ? options : SAMPLE_BUDGET, slice);
  // It is known to be unique. For a classic one, warming up the general search would cost most.
  const { givens } = puzzle;
  const isClassic = isPlainClassic(puzzle);
  const solution = isClassic
    ? Array.from(classicGridNear(givens, givens))
    : findSolutions(puzzle, 1, budget())[0];
  const rating = ratePuzzle(puzzle, solution, ["grade"], budget());
  try {
    const minimal = isClassic
      ? spareInClassic(givens, budget()).length === 0
      : isMinimal(puzzle, solution, budget());
    return { ...rating, minimal };
  } catch (error) {
    return { ...rating, reason: budgetReason(error) };
  }
}

/** Its arrays are left as they are, since a problem may have millions of options. */
function bytesOf(puzzle: Puzzle): Uint8Array {
  const arrays: Uint8Array[] = [];
  const json = JSON.stringify(dataOf(puzzle), (_, part: unknown) => {
    if (!ArrayBuffer.isView(part)) return part;
    arrays.push(new Uint8Array(part.buffer, part.byteOffset, part.byteLength));
    return part.byteLength;
  });
  return concat([new TextEncoder().encode(json), ...arrays]);
}

export const command: Command<AuditJobOptions, AuditAnswer> = {
  summary: "vet a data set: verdicts, labels, duplicates, leaks and grades",
  examples: [
    "audit train.csv test.csv --report audit.html",
    "audit train.csv --only clean --format input -o clean.csv",
    "audit train.parquet --summary audit.json -o results.jsonl",
  ],
  options: { ...ENGINE_OPTIONS, isSample: toggle() },

  answer: (record, options, turn) =>
    options.isSample
      ? examine(record.puzzle as GridPuzzle, options, turn.budget)
      : check.answer(record, options, turn),

  describe(record) {
    const fields = JSON.parse(record.fields?.() ?? "{}") as Fields;
    const hasGivens = record.type === "puzzle" && isGrid(record.puzzle);
    return hasGivens ? { givens: clueCount(record.puzzle as GridPuzzle), fields } : { fields };
  },

  keyOf(puzzle) {
    if (!hasCanonicalForm(puzzle)) return { type: "data", bytes: bytesOf(puzzle) };
    if (puzzle.kind === "sudoku") return { type: "digits", bytes: quickForms(puzzle.givens) };
    return { type: "form", bytes: new TextEncoder().encode(canonicalLine(puzzle)) };
  },

  many(options, output) {
    const many = options.isSample ? undefined : check.many!(options, output);
    const shapes = many?.shapes?.map((shape) => ({
      ...shape,
      fields: { ...shape.fields, givens: GIVENS, fields: FIELDS },
    }));
    return many && { ...many, shapes, keys: quickForms };
  },

  columns: (options) => [...check.columns(options), "givens", "fields", "duplicateOf"],
  fails: (result) => check.fails!(result),
};

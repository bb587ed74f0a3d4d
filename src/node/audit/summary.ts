// What an audit finds, as `--summary` writes it and the library returns it.
import type { AuditFields } from "../../commands/audit.js";
import type { Grade } from "../../core/ratings.js";
import type { Verdict } from "../../core/result.js";
import type { Outcome } from "../../families/result.js";

/** What keeps a record from being clean, by the word that `only` selects it with. */
export type FaultName = Exclude<Verdict, "unique"> | "wrong" | "duplicate" | "leak";

export interface AuditCounts {
  records: number;
  /** Unique, with no wrong label, and no repeat of an earlier record. */
  clean: number;
  verdicts: Record<Verdict, number>;
  wrongLabels: number;
  /** Records whose first equivalent is earlier in the same file. */
  duplicates: number;
  /** Records whose first equivalent is in an earlier file. */
  leaks: number;
}

export interface AuditSample {
  /** How many of the unique grids were graded, and tested for spare givens. */
  size: number;
  seed: number;
  /** How many need every given. */
  minimal: number;
  /** How many tests for that ran out of budget. */
  minimalUndecided: number;
  /** The last two appear only if some puzzle has no grade: by its rules, or within the budget. */
  grades: Record<Grade, number> & { inapplicable?: number; undecided?: number };
}

export type AuditFailure = Outcome & AuditFields & { line: number; faults: FaultName[] };

export interface AuditSummary extends AuditCounts {
  version: 1;
  /** False if the run was interrupted, or an input could not be read to its end. */
  complete: boolean;
  /** How many puzzles have no canonical form, so that only their exact repeats are found. */
  exactOnly: number;
  /** For each number of givens, how many grids have it. */
  givens: Record<number, number>;
  sample: AuditSample;
  files: ({ file?: string } & AuditCounts)[];
  /** The first few records with each fault, in input order. */
  failures: AuditFailure[];
}

// What the page asks of its workers, and what they reply.
import type { Fault } from "../core/errors.js";
import type { Grade } from "../core/ratings.js";
import type { Hint } from "../core/step.js";
import type { PuzzleData } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import type { Result } from "../families/result.js";
import type { Summary } from "../run/summary.js";
import type { Estimate } from "../search/estimate.js";
import type { CellCandidates } from "../setting/candidates.js";
import type { GenerateOptions } from "../setting/generate/request.js";
import type { Column } from "../write/csv.js";
import type { PuzzleEntry } from "./model/link.js";

/** The first puzzle of a text. */
export interface FirstPuzzle<P = PuzzleData> {
  readonly puzzle: P;
  readonly note?: string;
  readonly warnings: readonly string[];
  readonly doubt?: Fault;
  /** Set when the text goes on with further records. */
  readonly isList: boolean;
}

/** What a search has found since its last reply. */
export interface SearchReport {
  readonly result?: Result;
  /** Up to two. */
  readonly solutions?: readonly Solution[];
  readonly count?: bigint;
  readonly isExact?: boolean;
  /** An estimate of how much is counted, from 0 to 1. */
  readonly share?: number;
  readonly estimate?: Estimate;
  /** Set if the count was left unfinished, since it has an estimate and would take long. */
  readonly isPutOff?: boolean;
}

/** Some givens, and some rules by their names. */
export interface Clues {
  readonly cells: readonly number[];
  readonly rules: readonly string[];
}

export interface CandidateReport extends CellCandidates {
  /** Those that the draft's rules let it be finished to. */
  readonly grades: readonly Grade[];
}

/** What a setter can do next, for a puzzle with one solution, none or several. */
export interface Advice {
  readonly spare?: Clues;
  readonly conflict?: Clues;
  /** For each cell, how many solutions each digit would leave as a given. */
  readonly counts?: readonly (readonly bigint[])[];
}

export interface ListFile {
  readonly file: Blob;
  readonly readAs?: string;
}

export interface Failure {
  /** Its line, and its sheet if there are several. */
  readonly place: string;
  readonly verdict: string;
  readonly remarks: readonly string[];
  readonly entry?: PuzzleEntry;
}

export interface ListReport {
  readonly summary: Summary;
  readonly warnings: readonly string[];
  readonly columns: readonly Column[];
  /** This and what follows is new since the last report. */
  readonly failures: readonly Failure[];
  readonly csv: Blob;
  /** Why some of the file could not be read. */
  readonly problem?: string;
}

interface Jobs {
  read: { ask: PuzzleEntry; reply: FirstPuzzle };
  /** Replies only if the file holds just one puzzle. */
  open: { ask: ListFile; reply: PuzzleEntry };
  analyse: {
    ask: PuzzleData & { readonly doubt?: Fault; readonly isPatient: boolean };
    reply: SearchReport;
  };
  candidates: { ask: PuzzleData; reply: CandidateReport };
  /** `count` is the puzzle's exact number of solutions. */
  advise: { ask: PuzzleData & { readonly count: bigint }; reply: Advice };
  hint: { ask: PuzzleData; reply: Hint };
  generate: { ask: GenerateOptions; reply: PuzzleData };
  list: { ask: ListFile; reply: ListReport };
}

export type JobName = keyof Jobs;
export type Ask<J extends JobName> = Jobs[J]["ask"];
export type JobReply<J extends JobName> = Jobs[J]["reply"];

/** Hears any number of replies, and then an end, which has an `error` if the job failed. */
export interface Listener<J extends JobName> {
  reply(reply: JobReply<J>): void;
  end?(error?: string): void;
}

/** Runs one job of each name at a time. A job that is cancelled or replaced is never heard again. */
export interface Runner {
  run<J extends JobName>(job: J, ask: Ask<J>, listener: Listener<J>): void;
  cancel(job: JobName): void;
}

export type Message<J extends JobName> =
  | { readonly type: "reply"; readonly reply: JobReply<J> }
  | { readonly type: "end"; readonly error?: string };

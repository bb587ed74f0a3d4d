// What the page asks of its workers, and what they reply.
import type { Summary } from "../batch/summary.js";
import type { Result } from "../core/result.js";
import type { Step } from "../core/step.js";
import type { ReadOptions } from "../formats/types.js";
import type { Solution } from "../puzzles/puzzle.js";
import type { GenerateOptions } from "../setting/request.js";
import type { PuzzleData } from "./puzzle-data.js";

export type Reading =
  | { readonly reason: string }
  | {
      readonly puzzle: PuzzleData;
      readonly note?: string;
      readonly warnings: readonly string[];
      /** Set when the text goes on with further records. */
      readonly isList: boolean;
    };

export type Analysis =
  | { readonly type: "checked"; readonly result: Result; readonly solutions: readonly Solution[] }
  /** `share` is an estimate, from 0 to 1. */
  | { readonly type: "counting"; readonly count: bigint; readonly share?: number }
  | { readonly type: "counted"; readonly count: bigint };

/** What has been answered since the last of these. */
export interface ListReport {
  readonly summary: Summary;
  readonly failures: readonly Result[];
  readonly csv: Blob;
  readonly problem?: string;
}

interface Exchanges {
  read: { ask: { text: string; options: ReadOptions }; reply: Reading };
  analyse: { ask: PuzzleData; reply: Analysis };
  hint: { ask: PuzzleData; reply: Step };
  make: { ask: GenerateOptions; reply: PuzzleData };
  list: { ask: { file: Blob; options: ReadOptions }; reply: ListReport };
}

export type Errand = keyof Exchanges;
export type Ask<E extends Errand> = Exchanges[E]["ask"];
export type Reply<E extends Errand> = Exchanges[E]["reply"];
export type Handler<E extends Errand> = (
  ask: Ask<E>,
) => Iterable<Reply<E>> | AsyncIterable<Reply<E>>;

/** Any number of replies, and then an end, which has an `error` if the errand failed. */
export type Message<E extends Errand> =
  | { readonly type: "reply"; readonly reply: Reply<E> }
  | { readonly type: "end"; readonly error?: string };

// The one value that threads, machines and checkpoints pass around.
import type { JobSpec } from "../commands/command.js";
import type { ErrorData } from "../core/errors.js";
import type { Result } from "../families/result.js";
import type { Shard, Span } from "../read/types.js";
import type { Progress } from "../search/progress.js";
import type { Summary } from "./summary.js";

/** A shard to work on for one slice of time. Running it twice does no harm. */
export interface Task {
  readonly spec: JobSpec;
  readonly shard: Shard;
  readonly file?: string;
  readonly sliceMs: number;
  /** Set when the shard is one record that was set aside. Equal keys mean the same record. */
  readonly key?: string;
  /** Where that record's search stands. */
  readonly progress?: Progress;
  /** Whether work that cannot pause may hold the thread for as long as it needs. */
  readonly patient?: boolean;
  /** Whether other threads are short of work, so that any rest should come back in pieces. */
  readonly divide?: boolean;
}

/** Files that a command made for one record. */
export interface Attachment {
  /** The record's number from 1: within its output, and once it is delivered, within the run. */
  readonly record: number;
  readonly files: Readonly<Record<string, string>>;
}

export interface Output {
  readonly bytes: Uint8Array;
  /** In the `records` format, those that are not packed in the bytes. `resultsOf` gives them all. */
  readonly records: Result[];
  /** The `file` of its results. */
  readonly file?: string;
  readonly attachments?: Attachment[];
  /** As `marks.ts` packs them. */
  readonly marks?: Uint8Array;
  readonly summary: Summary;
}

/** A task comes back as pieces, in input order. Spans are within its shard. */
export type Piece =
  | { readonly type: "output"; readonly output: Output }
  /** Records not yet begun. */
  | { readonly type: "rest"; readonly span: Span }
  /** One record that needs more time. `blocks` says that it cannot pause within a slice. */
  | {
      readonly type: "open";
      readonly span: Span;
      readonly progress?: Progress;
      readonly blocks?: boolean;
    }
  /** The run cannot go past this point. */
  | { readonly type: "error"; readonly error: ErrorData };

export function sliceShard({ layout, bytes, offset }: Shard, { line, start, end }: Span): Shard {
  return { layout, bytes: bytes.subarray(start, end), line, offset: offset + start };
}

/** One to work on and one waiting, so that no thread idles while an answer travels. */
export const TASKS_PER_THREAD = 2;

/** Runs tasks somewhere: on this thread, in a pool or on a cluster. */
export interface Executor {
  /** How many tasks it wants at once. This may change during a run. */
  readonly capacity: number;
  /** How many it may come to want. */
  readonly fullCapacity: number;
  readonly sliceMs: number;
  /** Set by the run. An executor calls it when its capacity grows between tasks. */
  onGrowth?: () => void;
  run(task: Task): Promise<Piece[]>;
  /** Abandons the tasks in flight. */
  close(): Promise<void>;
}

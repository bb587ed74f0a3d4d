// The one value that threads, machines and checkpoints pass around.
import type { JobSpec } from "../commands/command.js";
import type { ErrorData } from "../core/errors.js";
import type { Shard, Span } from "../read/types.js";
import type { Progress } from "../search/progress.js";
import type { Records } from "./columns.js";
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
  readonly mayBlock?: boolean;
  /** Whether other threads are short of work, so that any rest should come back in pieces. */
  readonly divide?: boolean;
}

/** Files that a command made for one record. */
export interface Attachment {
  /** The record's number from 1: within its output, and once it is delivered, within the run. */
  readonly record: number;
  readonly files: Readonly<Record<string, string>>;
}

export interface Output extends Records {
  readonly attachments?: Attachment[];
  /** As `marks.ts` packs them. */
  readonly marks?: Uint8Array;
  /** The shard that the marks' records lie in, and its source. The runner adds it. */
  readonly origin?: { readonly source: number; readonly shard: Shard };
  readonly summary: Summary;
}

/** Records still to be answered. */
export interface Todo {
  readonly type: "work";
  /** Set if it is one record that needs more time, and gets tasks of its own. */
  readonly isAside?: boolean;
  readonly progress?: Progress;
  /** Set if that record's work cannot pause within a slice. */
  readonly blocks?: boolean;
}

/** A task comes back as pieces, in input order. They then take its place in the runner's agenda. */
export type Piece<Work extends Todo = Todo & { readonly span: Span }> =
  | Work
  | { readonly type: "output"; readonly output: Output }
  /** The run cannot go past this point. */
  | { readonly type: "error"; readonly error: ErrorData };

/** About what a result object weighs. */
const RECORD_BYTES = 400;

export function weightOf({ bytes, records, marks, attachments = [] }: Output): number {
  const texts = attachments.flatMap(({ files }) => Object.values(files));
  const attached = texts.reduce((total, text) => total + text.length, 0);
  return bytes.length + (marks?.length ?? 0) + records.length * RECORD_BYTES + attached;
}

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

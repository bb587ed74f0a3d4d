import type { ErrorData } from "../core/errors.js";
import { range } from "../core/range.js";
import type { Shard } from "../read/types.js";
import { hasEnded, isRunning, type Progress, withRest } from "../search/progress.js";
import { SharedSearch } from "./shared-search.js";
import { type Output, type Piece, sliceShard } from "./task.js";

/** Records still to be answered. With a `key`, it is one record that was set aside. */
export interface Work {
  readonly type: "work";
  readonly source: number;
  readonly shard: Shard;
  readonly key?: string;
  readonly progress?: Progress;
  /** Stands in for `progress` while threads share the search. */
  readonly shared?: SharedSearch;
  readonly blocks?: boolean;
  isOut?: boolean;
}

export type Slot =
  | Work
  | { readonly type: "output"; readonly output: Output }
  /** The end of a source, and the reason if it could not be read to its end. */
  | { readonly type: "end"; readonly source: number; readonly error?: ErrorData }
  | { readonly type: "error"; readonly error: ErrorData };

/** About what a result object weighs. */
const RECORD_BYTES = 400;
/** Every slot weighs something, so that their number is bounded too. */
const SLOT_BYTES = 2048;
const MAX_RANGES = 128;

function sizeOf({ bytes, records, attachments = [] }: Output): number {
  const texts = attachments.flatMap(({ files }) => Object.values(files));
  const attached = texts.reduce((total, text) => total + text.length, 0);
  return bytes.length + records.length * RECORD_BYTES + attached;
}

/** Cuts a range in order into pieces of about a slice, judging by what the last task got done. */
function rangesOf(
  progress: Progress | undefined,
  taken: Progress | undefined,
): (Progress | undefined)[] {
  if (!progress?.isInOrder) return [progress];
  const [[from, to]] = progress.open;
  const pace = Math.max(1, from - (taken?.open[0][0] ?? 0));
  const count = Math.min(MAX_RANGES, Math.ceil((to - from) / pace));
  const partMs = progress.spentMs / Math.max(1, from);
  return range(count).map((i) => {
    const first = from + i * pace;
    return {
      ...progress,
      open: [[first, i === count - 1 ? to : first + pace]],
      spentMs: first * partMs,
    };
  });
}

/** Everything between the reader and the writer, in input order. */
export class Agenda {
  readonly slots: Slot[] = [];
  /** Keeps this run's keys apart from any other run's, on a worker that serves several. */
  private readonly id = `${Date.now()}-${Math.random()}`;

  get outputBytes(): number {
    return this.weigh((slot) => (slot.type === "output" ? sizeOf(slot.output) : 0));
  }

  get inputBytes(): number {
    return this.weigh((slot) => SLOT_BYTES + (slot.type === "work" ? slot.shard.bytes.length : 0));
  }

  /** The work that a thread could take now, earliest first. */
  ready(): Work[] {
    return this.slots.filter(
      (slot): slot is Work => slot.type === "work" && (slot.shared?.hasWaiting ?? !slot.isOut),
    );
  }

  setAside(source: number, shard: Shard, progress?: Progress, blocks?: boolean): Work {
    const key = `${this.id}-${source}-${shard.offset}`;
    const shared = progress?.shared && isRunning(progress) ? new SharedSearch(progress) : undefined;
    return { type: "work", source, shard, key, progress, shared, blocks };
  }

  /** Puts what came of a task in the place of its work. `taken` is the task's progress. */
  settle(work: Work, taken: Progress | undefined, pieces: readonly Piece[]): void {
    const index = this.slots.indexOf(work);
    // A shared search can end, or use up its allowance, while some of its parts are still out.
    if (index < 0) return;
    const [first] = pieces;
    if (work.shared && first.type === "open") {
      work.shared.give(taken!, first.progress!);
      if (work.shared.isRunning) return;
      const { progress } = work.shared;
      const open = hasEnded(progress) ? [] : progress.open;
      this.slots[index] = this.setAside(work.source, work.shard, { ...progress, open });
      return;
    }
    const slots = pieces.flatMap((piece): Slot | Slot[] => {
      if (piece.type === "output" || piece.type === "error") return piece;
      const shard = sliceShard(work.shard, piece.span);
      if (piece.type === "rest") return { type: "work", source: work.source, shard };
      const blocks = piece.blocks || (work.blocks && !!work.key);
      return rangesOf(piece.progress, taken).map((part) =>
        this.setAside(work.source, shard, part, blocks),
      );
    });
    this.slots.splice(index, 1, ...slots);
  }

  private weigh(weight: (slot: Slot) => number): number {
    return this.slots.reduce((total, slot) => total + weight(slot), 0);
  }
}

/** Where a record stands, if nothing after this work were done. */
export function progressOf(work: Work): Progress | undefined {
  return work.shared?.progress ?? (work.progress && withRest(work.progress));
}

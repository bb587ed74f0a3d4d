import type { Delivery } from "../run/run.js";
import type { Totals } from "../run/summary.js";
import { foundSoFar, shareOf } from "../search/progress.js";
import { type ByteSource, totalSize } from "./sources.js";

/** A search that has outlasted its first slice, and holds up the output. */
export interface SearchStatus {
  file?: string;
  line: number;
  /** Solutions so far. */
  count: bigint;
  /** The share of the count that is done, from 0 to 1. For a walk, it is an estimate. */
  share?: number;
  msLeft?: number;
}

/** How a run is getting on. */
export interface Status extends Totals {
  elapsedMs: number;
  /** The share of the input that is answered, from 0 to 1. Unknown for pipes. */
  share?: number;
  search?: SearchStatus;
}

function inputShare(
  sources: readonly ByteSource[],
  index: number,
  offset: number,
): number | undefined {
  if (sources.length === 0 || sources.some(({ size }) => size === undefined)) return undefined;
  const { bytesRead, bytesCut } = sources[index];
  const done = totalSize(sources.slice(0, index)) + (bytesRead * offset) / (bytesCut || 1);
  return Math.min(1, done / (totalSize(sources) || 1));
}

/** @internal Left out of the types, which would otherwise need those of Node. */
export function statusOf(
  { summary, checkpoint }: Delivery,
  sources: readonly ByteSource[],
  elapsedMs: number,
): Status {
  const { warnings: _, ...totals } = summary;
  if (!checkpoint) return { ...totals, elapsedMs };
  const { source, offset, line, open } = checkpoint.position;
  const status = { ...totals, elapsedMs, share: inputShare(sources, source, offset) };
  if (!open) return status;

  const { spentMs } = open.progress;
  const share = shareOf(open.progress);
  const msLeft = share === undefined ? undefined : (spentMs * (1 - share)) / share;
  return {
    ...status,
    search: { file: sources[source]?.file, line, count: foundSoFar(open.progress), share, msLeft },
  };
}

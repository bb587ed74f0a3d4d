import { loadJob } from "../commands/index.js";
import { errorData, InputError } from "../core/errors.js";
import { loadReader } from "../read/read.js";
import { giveWay } from "../read/stored.js";
import type { Entry, Span } from "../read/types.js";
import { answerShard, recordSpans } from "./fast-path.js";
import { Halt, TaskRun } from "./task-run.js";
import type { Executor, Piece, Task } from "./task.js";

/** A rest that would take more slices than this is always divided, to keep the output flowing. */
const SLICES_LEFT_WHOLE = 8;
const MAX_PIECES = 256;

/** A long search comes back slice after slice, and a large problem is slow to read. */
let lastSetAside: { key: string; entries: Entry[] } | undefined;

/** Cuts a rest into pieces of about half a slice each, judging by the pace so far. */
function divide(run: TaskRun, rest: Span): Span[] {
  const left = rest.end - rest.start;
  if (!run.task.divide && left < SLICES_LEFT_WHOLE * rest.start) return [rest];
  const pieceBytes = Math.max(rest.start / 2, left / MAX_PIECES);
  const pieces: { line: number; start: number; end: number }[] = [];
  for (const { line, start, end } of recordSpans(run, rest)) {
    const last = pieces.at(-1);
    if (last && last.end - last.start < pieceBytes) last.end = end;
    else pieces.push({ line, start, end });
  }
  return pieces;
}

function work(run: TaskRun): void {
  const { shard, key, progress } = run.task;
  const whole = { line: shard.line, start: 0, end: shard.bytes.length };
  if (key !== undefined) {
    if (lastSetAside?.key !== key) lastSetAside = { key, entries: [...run.entries(whole)] };
    for (const entry of lastSetAside.entries) run.answer(entry, progress);
    return;
  }
  const rest = answerShard(run, whole);
  for (const span of rest ? divide(run, { ...rest, end: whole.end }) : [])
    run.writer.addPiece(span.start, { type: "work", span });
}

/** Works on a task for its slice, and returns the output so far and the work left. */
export async function runTask(task: Task): Promise<Piece[]> {
  const [job, read] = await Promise.all([loadJob(task.spec), loadReader(task.shard.layout)]);
  const run = new TaskRun(task, job, read);
  try {
    work(run);
  } catch (error) {
    // A reader that meets a limit would meet it again, so this must not pass for a worker's death.
    if (error instanceof InputError)
      run.writer.addPiece(0, { type: "error", error: errorData(error, task.file ?? "the input") });
    else if (!(error instanceof Halt)) throw error;
  }
  return run.writer.finish();
}

/** Runs every task on this thread, and lets the event loop turn between them. */
export const inlineExecutor: Executor = {
  capacity: 1,
  fullCapacity: 1,
  sliceMs: 50,
  async run(task) {
    await giveWay();
    return runTask({ ...task, mayBlock: true });
  },
  close: () => Promise.resolve(),
};

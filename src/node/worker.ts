// What a pool thread does with a task.
import { move, transferableSymbol, valueSymbol } from "piscina";
import { runTask } from "../run/run-task.js";
import type { Task } from "../run/task.js";
import { discard } from "./discard.js";

export async function work(task: Task): Promise<unknown> {
  const pieces = await runTask(task);
  discard(task.shard.bytes);
  const buffers = pieces.flatMap((piece) =>
    piece.type === "output" ? [piece.output.bytes.buffer] : [],
  );
  return move({ [transferableSymbol]: buffers, [valueSymbol]: pieces } as never);
}

// The root of the bundle that the command and the pool's threads share. Each loads only its part.
import type { Task } from "../../run/task.js";

export async function runCommand(): Promise<void> {
  await (await import("../main.js")).main();
}

export async function work(task: Task): Promise<unknown> {
  return (await import("../../node/worker.js")).work(task);
}

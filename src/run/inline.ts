import { runTask } from "./run-task.js";
import type { Executor } from "./task.js";

/** Runs every task on this thread, and lets the event loop turn between them. */
export const inlineExecutor: Executor = {
  capacity: 1,
  fullCapacity: 1,
  sliceMs: 50,
  async run(task) {
    await new Promise((resolve) => setTimeout(resolve));
    return runTask({ ...task, patient: true });
  },
  close: () => Promise.resolve(),
};

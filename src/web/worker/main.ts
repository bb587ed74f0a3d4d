// A message names a job, or else cancels the one that runs.
import { giveWay } from "../../read/stored.js";
import { serve } from "./serve.js";

let isCancelled = false;

/** Messages are heard only between tasks. */
async function isStillWanted(): Promise<boolean> {
  await giveWay();
  return !isCancelled;
}

addEventListener("message", ({ data: { job, ask } }) => {
  isCancelled = !job;
  if (job) void serve(job, ask, (message) => postMessage(message), isStillWanted);
});

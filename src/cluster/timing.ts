import { setTimeout as sleep } from "node:timers/promises";

/** Does a chore until `signal` aborts. Rounds never overlap, so none pile up during an outage. */
export async function repeat(
  pauseMs: number,
  signal: AbortSignal,
  chore: () => Promise<void>,
): Promise<void> {
  for (;;) {
    await sleep(pauseMs, undefined, { signal }).catch(() => {});
    if (signal.aborted) return;
    await chore();
  }
}

/** Waits for work that is worth a try, but must not hold up an exit if the server is away. */
export async function atMost(ms: number, work: readonly Promise<unknown>[]): Promise<void> {
  await Promise.race([Promise.allSettled(work), sleep(ms, undefined, { ref: false })]);
}

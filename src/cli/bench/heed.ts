import { setImmediate } from "node:timers/promises";

const PATIENCE_MS = 50;
let lastTurn = 0;

/** For a long loop: gives signals their turn every so often. @throws the reason, once one has come. */
export async function heed(signal: AbortSignal): Promise<void> {
  if (performance.now() - lastTurn > PATIENCE_MS) {
    await setImmediate();
    lastTurn = performance.now();
  }
  signal.throwIfAborted();
}

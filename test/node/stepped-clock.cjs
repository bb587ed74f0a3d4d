// Preloaded, it makes time pass by the work done: each reading of the clock is one step later than
// the last. A slice then ends after the same few strides, however fast the solver or the machine is.
const STEP_MS = Number(process.env.STEP_MS ?? 50);

let now = 0;
performance.now = () => (now += STEP_MS);

// Timers are stretched, so that a busy machine cannot use up the time that a run has to wind down.
const { setTimeout } = globalThis;
globalThis.setTimeout = (callback, ms, ...args) => setTimeout(callback, 100 * ms, ...args);

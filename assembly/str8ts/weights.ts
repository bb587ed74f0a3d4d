// Weights draw the search towards the lines that have failed lately.
import { LINES } from "./line";

/** Each failure counts this much more than the one before. */
const GROWTH: f32 = 1.05;
/** Past this, all weights are scaled down, so that none overflows. */
const LARGEST_STEP: f32 = 1e12;
const WEIGHTS = memory.data(LINES * 4, 4);

let step: f32 = 1;

export function weightOf(index: i32): f32 {
  return load<f32>(WEIGHTS + 4 * index);
}

function setWeight(index: i32, weight: f32): void {
  store<f32>(WEIGHTS + 4 * index, weight);
}

export function resetWeights(): void {
  step = 1;
  for (let index = 0; index < LINES; index++) setWeight(index, 1);
}

export function blame(failed: i32): void {
  setWeight(failed, weightOf(failed) + step);
  step *= GROWTH;
  if (step < LARGEST_STEP) return;
  // A weight must stay above 0, or its cells would never be chosen.
  for (let index = 0; index < LINES; index++) {
    setWeight(index, max<f32>(weightOf(index) / step, 1 / LARGEST_STEP));
  }
  step = 1;
}

// Drives a counting engine directly.

/** With `pauses`, it closes the count and opens it again wherever the engine allows. */
export function countWith(
  engine,
  puzzle,
  { isShuffled = false, pace = 2 ** 16, pauses = false } = {},
) {
  const result = { count: 0n, nodes: 0, pauseCount: 0, obstacle: undefined };
  let counter = engine.open(puzzle, { open: [[]] }, isShuffled);
  for (let done = false; !done && !result.obstacle;) {
    const step = counter.advance(pace);
    result.count += step.found;
    result.nodes += step.nodes;
    ({ done, obstacle: result.obstacle } = step);
    const left = pauses && !done && counter.remaining();
    if (!left) continue;
    counter.close();
    // Every other time it meets a new object, as on another thread, and must plan again.
    const copy = result.pauseCount++ % 2 ? puzzle : (puzzle = Object.create(puzzle));
    counter = engine.open(copy, structuredClone(left), isShuffled);
  }
  counter.close();
  return result;
}

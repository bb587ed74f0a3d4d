// For work that cannot pause. The host hears of its nodes in batches, and may throw to end it.

const BATCH = 1024;

declare function spend(nodes: i32): void;

let unreported = 0;

export function reportNodes(): void {
  const nodes = unreported;
  unreported = 0;
  spend(nodes);
}

export function countNode(): void {
  if (++unreported == BATCH) reportNodes();
}

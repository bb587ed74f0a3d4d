// A node is one placement. The host hears of them in batches, and may throw to end the work.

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

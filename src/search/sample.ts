// Stratified sampling, after Chen. Many nodes go down a search tree together, and those with about as many
// candidates left are thinned out fairly. A rare path that keeps its candidates meets no rivals, so it survives.
import type { Random } from "../core/random.js";
import type { Tree, TreeNode } from "../engines/engine.js";

/** A stratum spans this many candidates, or more where the tree would have too many strata. */
const STRATUM_SPAN = 3;
const MOST_STRATA = 256;
/** A node's chance follows its weight, times its product of candidates to this power. */
const POWER = 0.15;
/** A node with more ways than this, and than its share of the width, has only a sample of them tried. */
const FEW_WAYS = 16;
const WAYS_PER_WIDTH = 4;

/** A node, and the logarithm of how many it stands for. Counts can pass 1e308. */
interface Waiting {
  readonly node: TreeNode;
  logWeight: number;
}

/** The logarithm of a sum, from those of its two terms. */
function logSum(a: number, b: number): number {
  const most = Math.max(a, b);
  return most === -Infinity ? most : most + Math.log1p(Math.exp(-Math.abs(a - b)));
}

/** Keeps up to `width` by systematic sampling, and divides each one's weight by its chance. */
function thinned(tree: Tree, nodes: Waiting[], width: number, random: Random): Waiting[] {
  if (nodes.length <= width) return nodes;
  const logs = nodes.map(({ node, logWeight }) => logWeight + POWER * node.logProduct);
  const most = logs.reduce((a, b) => Math.max(a, b));
  const sizes = logs.map((log) => Math.exp(log - most));
  const gap = sizes.reduce((a, b) => a + b) / width;
  let position = random.fraction();
  return nodes.filter((waiting, i) => {
    const chance = Math.min(sizes[i] / gap, 1);
    const isKept = (position += chance) >= 1;
    if (isKept) {
      position--;
      waiting.logWeight -= Math.log(chance);
    } else tree.drop(waiting.node);
    return isKept;
  });
}

/**
 * One run, whose mean is the number of solutions, as a natural logarithm. It tells `spend` of the nodes
 * that it visits, and gives up if that returns false.
 */
export function sampleRun(
  tree: Tree,
  width: number,
  random: Random,
  spend: (nodes: number) => boolean,
): number | undefined {
  const root = tree.root();
  if (!root) return spend(1) ? -Infinity : undefined;
  const span = Math.max(STRATUM_SPAN, root.spare / MOST_STRATA);
  const strata: (Waiting[] | undefined)[] = [];
  let logCount = -Infinity;
  const file = (node: TreeNode, logWeight: number): void => {
    if (node.ways > 0) (strata[Math.floor(node.spare / span)] ??= []).push({ node, logWeight });
    else {
      logCount = logSum(logCount, logWeight);
      tree.drop(node);
    }
  };

  file(root, 0);
  while (strata.length > 0) {
    const kept = thinned(tree, strata.pop() ?? [], width, random);
    const mostWays = Math.max(FEW_WAYS, Math.floor((WAYS_PER_WIDTH * width) / kept.length));
    for (const { node, logWeight } of kept) {
      const tried = Math.min(node.ways, mostWays);
      const gap = node.ways / tried;
      const [first, logGap] = gap > 1 ? [random.fraction(), Math.log(gap)] : [0, 0];
      for (let i = 0; i < tried; i++) {
        const child = tree.child(node, Math.floor((first + i) * gap));
        if (child) file(child, logWeight + logGap);
      }
      tree.drop(node);
      if (!spend(tried)) return undefined;
    }
  }
  return spend(1) ? logCount : undefined;
}

/** One for each pair of options that share an item, so they grow with the square of the problem. */
export const MAX_PAIR_CLAUSES = 5_000_000;
export const MAX_COLOR_CLAUSES = 5_000_000;
export const MAX_PROOF_BYTES = 100_000_000;

/** A formula or a proof would pass its limit. */
export class TooLarge extends Error {}

/** A proof does not hold. The message names the place and the cause. */
export class ProofError extends Error {}

// The largest exact-cover problem. At all three limits Dancing Links needs 1.5 GiB.
// Depth has no limit of its own: a solution may hold every option.
export const MAX_ITEMS = 2_000_000;
export const MAX_OPTIONS = 8_000_000;
/** The items of all the options, added up. */
export const MAX_ENTRIES = 32_000_000;

export const VERDICTS = ["unique", "multiple", "none", "undecided", "invalid"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const ENGINE_NAMES = [
  "dlx",
  "bitset",
  "lanes",
  "str8ts",
  "bands",
  "sweep",
  "learn",
  "single",
  "masks",
  "linear",
] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];

// Numbers and summaries in words, for people.

/** With thousands separators. `toLocaleString` would load locale data, which is slow. */
export function grouped(value: number | bigint): string {
  return String(typeof value === "bigint" ? value : Math.round(value)).replace(
    /\B(?=(\d{3})+$)/g,
    ",",
  );
}

export function counted(count: number | bigint, noun: string): string {
  return `${grouped(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

const UNITS = [
  ["years", 365.25 * 86_400_000],
  ["days", 86_400_000],
  ["h", 3_600_000],
  ["min", 60_000],
  ["s", 1000],
] as const;

export function duration(ms: number): string {
  if (!Number.isFinite(ms)) return "for ever";
  const [unit, size] =
    UNITS.find(([, unitMs]) => ms >= 2 * unitMs) ?? (ms >= 1000 ? UNITS[4] : ["ms", 1]);
  const value = ms / size;
  if (value >= 1e9) return `${value.toExponential(0).replace("+", "")} ${unit}`;
  return `${value < 10 && size > 1 ? value.toFixed(1) : grouped(value)} ${unit}`;
}

export function percent(share: number): string {
  return share >= 0.001 || share === 0
    ? `${(100 * share).toFixed(1)}%`
    : `${(100 * share).toExponential(0)}%`;
}

/** Whole from 100 up, and to three digits below that. */
export function figure(value: number): string {
  return value >= 99.95 ? grouped(value) : value.toPrecision(3);
}

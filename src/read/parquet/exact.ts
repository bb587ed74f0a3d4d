// The values that hyparquet would round, or give in a form that means nothing as text.
import { DEFAULT_PARSERS } from "hyparquet/src/convert.js";
import type { ParquetParsers, SchemaTree } from "hyparquet/src/types.js";

const FRACTION_DIGITS = { MILLIS: 3, MICROS: 6, NANOS: 9 };

/** `ticks` count from 1970, in a unit with so many decimals of a second. */
function timestampText(ticks: bigint, digits: number): string {
  const unit = 10n ** BigInt(digits);
  const fraction = ((ticks % unit) + unit) % unit;
  const second = new Date(1000 * Number((ticks - fraction) / unit)).toJSON() ?? "";
  const decimals = `.${String(fraction).padStart(digits, "0")}`.replace(/\.?0*$/, "");
  return second.replace(".000", decimals);
}

/** Text stays as bytes, which is what the table's reader wants. */
export const PARSERS: ParquetParsers = {
  ...DEFAULT_PARSERS,
  stringFromBytes: (bytes) => bytes,
  jsonFromBytes: (bytes) => bytes,
  timestampFromMilliseconds: (ticks) => timestampText(ticks, FRACTION_DIGITS.MILLIS),
  timestampFromMicroseconds: (ticks) => timestampText(ticks, FRACTION_DIGITS.MICROS),
  timestampFromNanoseconds: (ticks) => timestampText(ticks, FRACTION_DIGITS.NANOS),
};

type Raw = number | bigint | Uint8Array;

function decimalText(raw: Raw, scale: number): string {
  const units =
    typeof raw === "object"
      ? BigInt.asIntN(
          8 * raw.length,
          raw.reduce((sum, byte) => (sum << 8n) + BigInt(byte), 0n),
        )
      : BigInt(raw);
  const digits = String(units < 0n ? -units : units).padStart(scale + 1, "0");
  const text = scale > 0 ? `${digits.slice(0, -scale)}.${digits.slice(-scale)}` : digits;
  return units < 0n ? `-${text}` : text;
}

/** How to write a leaf's raw values, if they are decimals, times of day or the keys of a map. */
export function exactText(schemaPath: readonly SchemaTree[]): ((raw: Raw) => string) | undefined {
  const { name, converted_type, logical_type, scale = 0 } = schemaPath.at(-1)!.element;
  // No decimal type has more digits.
  if (converted_type === "DECIMAL") return (raw) => decimalText(raw, Math.min(scale, 76));
  if (logical_type?.type === "TIME") {
    const digits = FRACTION_DIGITS[logical_type.unit];
    return (raw) => timestampText(BigInt(raw as number), digits).slice("1970-01-01T".length, -1);
  }
  const isKey = name === "key" && schemaPath.at(-3)?.element.converted_type === "MAP";
  if (!isKey || converted_type !== "UTF8") return undefined;
  return (raw) => new TextDecoder().decode(raw as Uint8Array);
}

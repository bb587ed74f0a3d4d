// Packs templates as assembly/bulk/print.ts reads them.

export const FIELDS = [
  "end",
  "line",
  "puzzle",
  "solution",
  "second",
  "count",
  "note",
  "input",
] as const;

/** Segments of literal text, each followed by a field. The last field is `end`. */
export type Template = readonly (readonly [literal: string, field: (typeof FIELDS)[number]])[];

export interface PackedTemplates {
  readonly bytes: Uint8Array;
  /** The most that one result can take, besides its note and its input. */
  readonly longestResult: number;
}

const SEGMENT_BYTES = 8;
const LONGEST_FIELD = 81;

/** A table of offsets, with 0 for a missing template, and then their segments. */
export function packTemplates(templates: readonly (Template | undefined)[]): PackedTemplates {
  const encoder = new TextEncoder();
  const segments = templates.flatMap((template) => template ?? []);
  // A UTF-16 unit takes at most three bytes.
  const room = segments.reduce((total, [literal]) => total + SEGMENT_BYTES + 3 * literal.length, 0);
  const bytes = new Uint8Array(4 * templates.length + room);
  const view = new DataView(bytes.buffer);
  let at = 4 * templates.length;
  let longestResult = 0;
  templates.forEach((template, index) => {
    if (!template) return;
    view.setUint32(4 * index, at, true);
    let length = 0;
    for (const [literal, field] of template) {
      const { written } = encoder.encodeInto(literal, bytes.subarray(at + SEGMENT_BYTES));
      view.setUint32(at, FIELDS.indexOf(field), true);
      view.setUint32(at + 4, written, true);
      at += SEGMENT_BYTES + written;
      length += written + LONGEST_FIELD;
    }
    longestResult = Math.max(longestResult, length);
  });
  return { bytes: bytes.subarray(0, at), longestResult };
}

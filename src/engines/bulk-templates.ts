// Packs templates as assembly/bulk reads them: those of results, and skeletons of lines.

const END = 0;
export const [LINE, PUZZLE, SOLUTION, SECOND, COUNT, NOTE, INPUT] = [1, 2, 3, 4, 5, 6, 7] as const;
/** The number of givens, and the other fields of the record as JSON. */
export const [GIVENS, FIELDS] = [8, 9] as const;

/** A place for one of a row's own values. */
export type Place = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;
export type Template = readonly (string | Place)[];

/** A template, or a part of a skeleton. */
type Parts = readonly (string | number)[];

export interface PackedTemplates {
  readonly bytes: Uint8Array;
  /** The most that one result can take, besides its note, its fields and its input. */
  readonly longestResult: number;
}

const SEGMENT_BYTES = 8;
const LONGEST_FIELD = 81;

/** Each segment is literal text, and then a place or the end. */
function segmentsOf(template: Parts): [string, number][] {
  const segments: [string, number][] = [["", END]];
  for (const part of template) {
    const last = segments.at(-1)!;
    if (typeof part === "string") last[0] += part;
    else {
      last[1] = part;
      segments.push(["", END]);
    }
  }
  return segments;
}

/** A table of offsets, with 0 for a missing template, and then their segments. */
export function packTemplates(templates: readonly (Parts | undefined)[]): PackedTemplates {
  const encoder = new TextEncoder();
  const segments = templates.flatMap((template) => (template ? segmentsOf(template) : []));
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
    for (const [literal, place] of segmentsOf(template)) {
      const { written } = encoder.encodeInto(literal, bytes.subarray(at + SEGMENT_BYTES));
      view.setUint32(at, place, true);
      view.setUint32(at + 4, written, true);
      at += SEGMENT_BYTES + written;
      length += written + LONGEST_FIELD;
    }
    longestResult = Math.max(longestResult, length);
  });
  return { bytes: bytes.subarray(0, at), longestResult };
}

import { neighbours } from "../conditions.js";
import { type ConstraintType, links, optional, wholeFrom } from "./constraint.js";

export const whisper: ConstraintType<{ gap?: number }> = {
  title: "Whisper",
  plural: "whispers",
  meaning: "Neighbours differ by at least the gap, which by default is half the size.",
  fields: { gap: optional(wholeFrom(0)) },
  mayLoop: true,
  holds: (digits, { size, gap = size / 2 }) =>
    links(digits).every(([a, b]) => Math.abs(a - b) >= gap),
  conditions(clue) {
    const gap = clue.gap ?? Math.ceil(clue.size / 2);
    return neighbours(clue, (x, y) => y >= x + gap || y <= x - gap);
  },
  marks: ({ cells, size, gap = Math.ceil(size / 2) }) => [
    { shape: "line", cells, color: "#8fe3a0", width: 0.25 },
    ...(gap === Math.ceil(size / 2) ? [] : [{ shape: "tag", cells, text: `≥${gap}` } as const]),
  ],
};

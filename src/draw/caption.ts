import { visible } from "../write/escape.js";
import { COLORS, type Drawing, text, textWidth } from "./shapes.js";

const MAX_LINES = 8;
const LINE_PITCH = 1.35;
/** A small puzzle is widened to this for its caption. */
const LEAST_WIDTH = 240;

/** Breaks at spaces where it can. `room` is in units of the font size. */
function wrap(content: string, room: number): string[] {
  const lines: string[] = [];
  let line = "";
  for (const character of visible(content)) {
    if (textWidth(line + character) > room) {
      if (lines.length === MAX_LINES - 1) return [...lines, line.replace(/.$/u, "…")];
      const space = character === " " ? -1 : line.lastIndexOf(" ");
      lines.push(space > 0 ? line.slice(0, space) : line);
      line = space > 0 ? line.slice(space + 1) : "";
    }
    line = (line + character).trimStart();
  }
  return line ? [...lines, line] : lines;
}

/** Puts the note below a drawing, and then each remark in smaller type. */
export function withCaption(drawing: Drawing, note: string, remarks: readonly string[]): Drawing {
  if (!note && remarks.length === 0) return drawing;
  const width = Math.max(drawing.width, LEAST_WIDTH);
  const noteSize = Math.min(24, Math.max(15, Math.round(width / 36)));
  const shapes = [...drawing.shapes];
  let y = drawing.height + noteSize / 3;
  const write = (content: string, size: number, fill: string): void => {
    for (const line of wrap(content, width / size)) {
      y += LINE_PITCH * size;
      shapes.push(text(line, { class: "caption", x: 0, y, "font-size": size, fill }));
    }
  };
  write(note, noteSize, COLORS.ink);
  for (const remark of remarks) write(remark, 0.8 * noteSize, COLORS.quiet);
  return { width, height: Math.ceil(y + noteSize / 4), shapes };
}

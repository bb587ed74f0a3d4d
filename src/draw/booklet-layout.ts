// Which figures share a page of a booklet, and how large they are. Lengths are in millimetres.
// Browsers cannot all number pages, so the pages are made here, to fit both A4 and Letter.
import { range } from "../core/range.js";
import type { Figure } from "./booklet-entry.js";
import { CELL } from "./cells.js";
import type { RuleText } from "./part.js";
import { textWidth } from "./shapes.js";

/** As wide as A4, and as tall as Letter. */
export const PAGE = { width: 210, height: 278, margin: 12, head: 13, foot: 6 };
export const BODY_WIDTH = PAGE.width - 2 * PAGE.margin;
export const TYPE = { size: 2.9, line: 3.7 };
export const GAP = { across: 5, down: 3 };
const BODY_HEIGHT = PAGE.height - 2 * PAGE.margin - PAGE.head - PAGE.foot;
/** Six points. */
const LEAST_TYPE = 2.12;
const MOST_COLUMNS = 4;

export interface NumberedFigure extends Figure {
  readonly number: number;
}

/** A page holds `most` figures, or as many as leave the cells `leastCell` wide and all type legible. */
export interface Density {
  readonly most: number;
  readonly leastCell: number;
  /** Cells grow past this only for the sake of small type. */
  readonly largestCell: number;
}

export interface BookletPage {
  readonly figures: readonly NumberedFigure[];
  readonly rules: readonly RuleText[];
  readonly columns: number;
  readonly rows: number;
  /** The width of each figure with its words. */
  readonly width: number;
  readonly headingHeight: number;
  /** For each figure, the millimetres to one of its units. */
  readonly scales: readonly number[];
}

/** A rule is said once for the page. If it is not for all the puzzles, it names its own. */
function sharedRules(figures: readonly NumberedFigure[]): RuleText[] {
  const byText = new Map<string, { name: string; numbers: number[] }>();
  for (const { rules, number } of figures) {
    for (const { name, text } of rules) {
      byText.set(text, { name, numbers: [...(byText.get(text)?.numbers ?? []), number] });
    }
  }
  const byName = new Map<string, string[]>();
  for (const [text, { name, numbers }] of byText) {
    const whose = numbers.length < figures.length ? `${name} (${numbers.join(", ")})` : name;
    byName.set(whose, [...(byName.get(whose) ?? []), text]);
  }
  return Array.from(byName, ([name, texts]) => ({ name, text: texts.join(" ") }));
}

/** A guess, since the font is the reader's. If it falls short, the style sheet shrinks the pictures. */
function heightOf(paragraphs: readonly string[], width: number): number {
  const lines = paragraphs.map((text) => Math.ceil((textWidth(text) * TYPE.size) / width));
  return TYPE.line * lines.reduce((sum, count) => sum + count, 0);
}

/** The figures in a table with room for `places`, whose columns make them largest. */
export function arrange(
  figures: readonly NumberedFigure[],
  places: number,
  { largestCell }: Density,
): BookletPage {
  const rules = sharedRules(figures);
  const room =
    BODY_HEIGHT -
    heightOf(
      rules.map(({ name, text }) => `${name}. ${text}`),
      BODY_WIDTH,
    );
  const headings = figures.map(
    ({ number, grade = "", heading }) => `${number}  ${grade} · ${heading}`,
  );
  const longest = Math.ceil(Math.max(...headings.map(textWidth)) * TYPE.size);
  const pages = range(Math.min(places, MOST_COLUMNS)).map((index): BookletPage => {
    const [columns, rows] = [index + 1, Math.ceil(places / (index + 1))];
    const [across, down] = [
      (BODY_WIDTH + GAP.across) / columns - GAP.across,
      room / rows - GAP.down,
    ];
    // The words are as wide as a square grid can be, or as a heading needs.
    const words = Math.min(across, Math.max(down - 2 * TYPE.line, across / 2, longest));
    const headingHeight = 1 + Math.max(...headings.map((heading) => heightOf([heading], words)));
    const notesHeight = Math.max(...figures.map(({ notes }) => heightOf(notes, words)));
    const left = down - headingHeight - notesHeight;
    const scales = figures.map(({ width, height, smallestType }) =>
      Math.min(
        across / width,
        Math.max(left, 0) / height,
        Math.max(largestCell / CELL, LEAST_TYPE / smallestType),
      ),
    );
    const width = Math.max(words, ...figures.map((figure, i) => figure.width * scales[i]));
    return { figures, rules, columns, rows, width, headingHeight, scales };
  });
  return pages.reduce((best, page) =>
    Math.min(...page.scales) > Math.min(...best.scales) ? page : best,
  );
}

/** A page that is not full keeps the sizes of a full one. Undefined if the figures need more than one. */
function pageOf(figures: readonly NumberedFigure[], density: Density): BookletPage | undefined {
  for (let places = density.most; places >= figures.length; places--) {
    const page = arrange(figures, places, density);
    const isLegible = page.scales.every(
      (scale, i) =>
        scale * CELL >= density.leastCell && scale >= LEAST_TYPE / figures[i].smallestType,
    );
    if (isLegible || places === 1) return page;
  }
  return undefined;
}

/** Fills pages with figures, in order. */
export class Paginator {
  /** The last page, which may have room for more. */
  open: BookletPage | undefined;

  constructor(readonly density: Density) {}

  /** Returns the page before, if the figure begins a new one. */
  add(figure: NumberedFigure): BookletPage | undefined {
    const before = this.open;
    const joined = before && pageOf([...before.figures, figure], this.density);
    this.open = joined ?? pageOf([figure], this.density);
    return joined ? undefined : before;
  }
}

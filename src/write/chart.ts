// Charts in SVG.
import { range } from "../core/range.js";
import { markup, visible } from "./escape.js";
import { grouped } from "./wording.js";

interface Bar {
  readonly label: string;
  readonly value: number;
  /** The value as it is printed. */
  readonly text: string;
  readonly isOurs: boolean;
}

interface BarGroup {
  readonly title: string;
  readonly bars: readonly Bar[];
}

export interface ChartColumn {
  readonly label: string;
  readonly value: number;
}

interface Histogram {
  readonly title: string;
  readonly columns: readonly ChartColumn[];
}

const WIDTH = 720;
const MARGIN = 16;
const ROW_HEIGHT = 19;
const GAP = 9;
const WIDEST_LABEL = 250;
const PLOT_HEIGHT = 200;
const WIDEST_COLUMN = 64;
/** Values that span more than this factor get a log scale, or the least would all look alike. */
const LINEAR_SPAN = 50;
const BLUE = "#1f6feb";
const GREY = "#a8b1bb";

const pixels = (length: number): number => Math.round(100 * length) / 100;

/** The reader's font is unknown, so this errs on the wide side. */
function widthOf(text: string): number {
  const widths = Array.from(visible(text), (character): number => {
    if (/[ ,./:;fijlrt-]/.test(character)) return 5.5;
    if (/[\da-ln-vx-z]/.test(character)) return 8.5;
    return /[^MWmw@%\u0100-\u{10ffff}]/u.test(character) ? 11 : 16;
  });
  return widths.reduce((total, width) => total + width, 0);
}

const widest = (texts: readonly string[]): number => Math.max(0, ...texts.map(widthOf));

/** Lines that fit the width. Only a word that is too long for one is broken. */
function wrapped(text: string, width: number): string[] {
  const lines = [""];
  for (const word of text.split(/(?<= )/)) {
    for (const piece of widthOf(word) > width ? word : [word]) {
      if (widthOf(lines.at(-1) + piece.trimEnd()) > width) lines.push(piece);
      else lines[lines.length - 1] += piece;
    }
  }
  return lines;
}

function text(x: number, y: number, content: string, style: string = ""): string {
  return `<text x="${pixels(x)}" y="${pixels(y)}"${style}>${markup(content)}</text>`;
}

const CENTRED = ' text-anchor="middle"';
const TO_THE_LEFT = ' text-anchor="end"';

function rule(path: string): string {
  return `<path d="${path}" stroke="#d0d7de"/>`;
}

/** A chart that grows downwards. */
class Sheet {
  /** The baseline of the last line. */
  y = MARGIN - ROW_HEIGHT;
  readonly shapes: string[] = [];

  heading(title: string, size: number): void {
    this.y += GAP;
    // Bold letters are about a tenth wider.
    for (const line of wrapped(title, ((WIDTH - 2 * MARGIN) * 13) / (1.1 * size))) {
      this.y += size + 6;
      this.shapes.push(text(MARGIN, this.y, line, ` font-size="${size}" font-weight="bold"`));
    }
  }

  svg(title: string): string {
    const size = `width="${WIDTH}" height="${this.y + MARGIN}"`;
    return [
      `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${WIDTH} ${this.y + MARGIN}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="#1f2328">`,
      `<title>${markup(title)}</title>`,
      `<rect ${size} fill="#fff"/>`,
      ...this.shapes,
      "</svg>\n",
    ].join("\n");
  }
}

/** A value's share of the longest bar, and on a log scale the powers of ten. */
function scaleFor(values: readonly number[]): {
  share: (value: number) => number;
  ticks: number[];
} {
  const positive = values.filter((value) => value > 0);
  const [least, most] = [Math.min(...positive), Math.max(...positive)];
  if (!(most > LINEAR_SPAN * least)) return { share: (value) => value / most, ticks: [] };
  const [from, to] = [Math.log10(least / 2), Math.log10(most)];
  const ticks = range(Math.floor(to) - Math.ceil(from) + 1).map((i) =>
    Number(`1e${Math.ceil(from) + i}`),
  );
  return { share: (value) => (Math.log10(value) - from) / (to - from), ticks };
}

/** All the groups share one scale, so a longer bar is always a greater value. */
export function barChart(title: string, groups: readonly BarGroup[]): string {
  const all = groups.flatMap(({ bars }) => bars);
  const { share, ticks } = scaleFor(all.map(({ value }) => value));
  const labelWidth = Math.min(WIDEST_LABEL, widest(all.map(({ label }) => label)));
  const left = MARGIN + labelWidth + GAP;
  const longest = WIDTH - MARGIN - left - GAP - widest(all.map((bar) => bar.text));
  const lengthOf = (value: number): number => (value > 0 ? pixels(longest * share(value)) : 0);
  const sheet = new Sheet();
  const { shapes } = sheet;
  sheet.heading(title, 16);
  for (const group of groups) {
    sheet.heading(group.title, 13);
    for (const bar of group.bars) {
      const [y, length] = [sheet.y + ROW_HEIGHT, lengthOf(bar.value)];
      shapes.push(
        `<rect x="${left}" y="${y - 12}" width="${length}" height="15" rx="2" fill="${bar.isOurs ? BLUE : GREY}"/>`,
        text(left + length + 6, y, bar.text),
      );
      for (const line of wrapped(bar.label, labelWidth))
        shapes.push(text(left - GAP, (sheet.y += ROW_HEIGHT), line, TO_THE_LEFT));
    }
  }
  if (ticks.length === 0) return sheet.svg(title);

  const axis = sheet.y + ROW_HEIGHT;
  sheet.y = axis + ROW_HEIGHT;
  const labels = ticks.map((tick) => (tick < 1 ? String(tick) : grouped(tick)));
  const labelEvery = Math.ceil((widest(labels) + GAP) / (lengthOf(10) - lengthOf(1)));
  shapes.push(
    rule(`M${left} ${axis}h${longest}`),
    text(left + longest / 2, sheet.y + ROW_HEIGHT, "log scale", CENTRED),
  );
  for (const [i, tick] of ticks.entries()) {
    const x = pixels(left + lengthOf(tick));
    shapes.push(rule(`M${x} ${axis - 5}v10`));
    if (i % labelEvery === 0) shapes.push(text(x, sheet.y, labels[i], CENTRED));
  }
  sheet.y += ROW_HEIGHT;
  return sheet.svg(title);
}

/** The first of 1, 2, 5, 10, 20 and so on that is at least this. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * [1, 2, 5, 10].find((factor) => factor * power >= least)!;
}

/** Round whole numbers from zero, of which the last is at least `most`. */
function ticksUpTo(most: number): number[] {
  const step = roundStep(most / 5);
  return range(Math.max(1, Math.ceil(most / step)) + 1).map((i) => i * step);
}

function drawColumns(sheet: Sheet, columns: readonly ChartColumn[], left: number): void {
  const ticks = ticksUpTo(Math.max(0, ...columns.map(({ value }) => value)));
  const top = ticks.at(-1)!;
  const labelWidth = widest(columns.map(({ label }) => label));
  const right = WIDTH - Math.max(MARGIN, labelWidth / 2);
  const floor = sheet.y + 24 + PLOT_HEIGHT;
  const pitch = (right - left) / columns.length;
  const width = Math.min(0.85 * pitch, WIDEST_COLUMN);
  const labelEvery = roundStep((labelWidth + GAP) / pitch);
  for (const tick of ticks) {
    const y = pixels(floor - (PLOT_HEIGHT * tick) / top);
    sheet.shapes.push(
      rule(`M${left} ${y}H${right}`),
      text(left - GAP, y + 4, grouped(tick), TO_THE_LEFT),
    );
  }
  sheet.y = floor + ROW_HEIGHT;
  for (const [i, { label, value }] of columns.entries()) {
    const middle = left + (i + 0.5) * pitch;
    const height = value > 0 ? Math.max(2, (PLOT_HEIGHT * value) / top) : 0;
    const place = `x="${pixels(middle - width / 2)}" width="${pixels(width)}"`;
    sheet.shapes.push(
      `<g><title>${markup(label)}: ${grouped(value)}</title>`,
      // The whole strip shows the tooltip, since a sliver is hard to point at.
      `<rect ${place} y="${floor - PLOT_HEIGHT}" height="${PLOT_HEIGHT}" fill-opacity="0"/>`,
      `<rect ${place} y="${pixels(floor - height)}" height="${pixels(height)}" fill="${BLUE}"/></g>`,
    );
    if (i % labelEvery === 0) sheet.shapes.push(text(middle, sheet.y, label, CENTRED));
  }
}

/** Histograms of counts, one above another. `axis` says what the labels are, and stands under them. */
export function columnCharts(
  title: string,
  histograms: readonly Histogram[],
  axis: string,
): string {
  const most = Math.max(
    0,
    ...histograms.flatMap(({ columns }) => columns.map(({ value }) => value)),
  );
  const left = MARGIN + widthOf(grouped(ticksUpTo(most).at(-1)!)) + GAP;
  const sheet = new Sheet();
  sheet.heading(title, 16);
  for (const histogram of histograms) {
    if (histogram.title) sheet.heading(histogram.title, 13);
    drawColumns(sheet, histogram.columns, left);
    sheet.shapes.push(
      text((left + WIDTH - MARGIN) / 2, (sheet.y += ROW_HEIGHT + 4), axis, CENTRED),
    );
  }
  return sheet.svg(title);
}

export function columnChart(title: string, columns: readonly ChartColumn[], axis: string): string {
  return columnCharts(title, [{ title: "", columns }], axis);
}

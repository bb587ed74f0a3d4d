// Charts in SVG.
import { range } from "../core/range.js";
import { markup } from "./escape.js";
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

interface Column {
  readonly label: string;
  readonly value: number;
}

const WIDTH = 720;
const MARGIN = 16;
const TITLE_BASELINE = MARGIN + 12;
const BAR_LEFT = 170;
const LONGEST_BAR = 420;
const ROW_HEIGHT = 19;
const GROUP_GAP = 9;
const PLOT_HEIGHT = 200;
const WIDEST_COLUMN = 64;
/** Of a digit, with some to spare. */
const CHARACTER_WIDTH = 8.5;
const BLUE = "#1f6feb";

const pixels = (length: number): number => Math.round(100 * length) / 100;

function text(x: number, y: number, content: string, anchor = "start"): string {
  return `<text x="${pixels(x)}" y="${pixels(y)}" text-anchor="${anchor}">${markup(content)}</text>`;
}

function svg(title: string, height: number, shapes: readonly string[]): string {
  const size = `width="${WIDTH}" height="${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="#1f2328">`,
    `<title>${markup(title)}</title>`,
    `<rect ${size} fill="#fff"/>`,
    `<text x="${MARGIN}" y="${TITLE_BASELINE}" font-size="16" font-weight="bold">${markup(title)}</text>`,
    ...shapes,
    "</svg>\n",
  ].join("\n");
}

function drawBar({ label, value, text, isOurs }: Bar, most: number, y: number): string {
  const length = Math.max(1, Math.round((LONGEST_BAR * value) / most));
  return [
    `<text x="${BAR_LEFT - 8}" y="${y}" text-anchor="end">${markup(label)}</text>`,
    `<rect x="${BAR_LEFT}" y="${y - 12}" width="${length}" height="15" rx="2" fill="${isOurs ? BLUE : "#a8b1bb"}"/>`,
    `<text x="${BAR_LEFT + length + 6}" y="${y}">${markup(text)}</text>`,
  ].join("");
}

/** Each group has a scale of its own, since their values can lie orders of magnitude apart. */
export function barChart(title: string, groups: readonly BarGroup[]): string {
  let y = TITLE_BASELINE;
  const shapes: string[] = [];
  for (const group of groups) {
    y += ROW_HEIGHT + GROUP_GAP;
    shapes.push(`<text x="${MARGIN}" y="${y}" font-weight="bold">${markup(group.title)}</text>`);
    const most = Math.max(...group.bars.map(({ value }) => value));
    for (const bar of group.bars) shapes.push(drawBar(bar, most, (y += ROW_HEIGHT)));
  }
  return svg(title, y + MARGIN, shapes);
}

/** Round whole numbers from zero, of which the last is at least `most`. */
function ticksUpTo(most: number): number[] {
  const rough = Math.max(1, most / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough)!;
  return range(Math.max(1, Math.ceil(most / step)) + 1).map((i) => i * step);
}

/** A histogram of counts. `axis` says what the columns' labels are, and stands under them. */
export function columnChart(title: string, columns: readonly Column[], axis: string): string {
  const ticks = ticksUpTo(Math.max(0, ...columns.map(({ value }) => value)));
  const top = ticks.at(-1)!;
  const labelWidth = CHARACTER_WIDTH * Math.max(1, ...columns.map(({ label }) => label.length));
  const left = MARGIN + CHARACTER_WIDTH * grouped(top).length + 8;
  const right = WIDTH - Math.max(MARGIN, labelWidth / 2);
  const floor = TITLE_BASELINE + 24 + PLOT_HEIGHT;
  const pitch = (right - left) / columns.length;
  const width = Math.min(0.85 * pitch, WIDEST_COLUMN);
  const labelEvery = Math.ceil((labelWidth + 8) / pitch);
  const grid = ticks.map((tick) => {
    const y = floor - (PLOT_HEIGHT * tick) / top;
    const line = `<path d="M${pixels(left)} ${pixels(y)}H${pixels(right)}" stroke="#d8dee4"/>`;
    return line + text(left - 8, y + 4, grouped(tick), "end");
  });
  const drawn = columns.map(({ label, value }, i) => {
    const middle = left + (i + 0.5) * pitch;
    const height = value > 0 ? Math.max(2, (PLOT_HEIGHT * value) / top) : 0;
    const place = `x="${pixels(middle - width / 2)}" width="${pixels(width)}"`;
    return [
      `<g><title>${markup(label)}: ${grouped(value)}</title>`,
      // The whole strip shows the tooltip, since a sliver is hard to point at.
      `<rect ${place} y="${floor - PLOT_HEIGHT}" height="${PLOT_HEIGHT}" fill-opacity="0"/>`,
      `<rect ${place} y="${pixels(floor - height)}" height="${pixels(height)}" fill="${BLUE}"/></g>`,
      i % labelEvery === 0 ? text(middle, floor + ROW_HEIGHT, label, "middle") : "",
    ].join("");
  });
  const caption = text((left + right) / 2, floor + 2 * ROW_HEIGHT + 4, axis, "middle");
  return svg(title, floor + 2 * ROW_HEIGHT + 4 + MARGIN, [...grid, ...drawn, caption]);
}

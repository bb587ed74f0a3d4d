// A bar chart in SVG.
import { markup } from "./escape.js";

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

const WIDTH = 720;
const MARGIN = 16;
const BAR_LEFT = 170;
const LONGEST_BAR = 420;
const ROW_HEIGHT = 19;
const GROUP_GAP = 9;

function drawBar({ label, value, text, isOurs }: Bar, most: number, y: number): string {
  const length = Math.max(1, Math.round((LONGEST_BAR * value) / most));
  return [
    `<text x="${BAR_LEFT - 8}" y="${y}" text-anchor="end">${markup(label)}</text>`,
    `<rect x="${BAR_LEFT}" y="${y - 12}" width="${length}" height="15" rx="2" fill="${isOurs ? "#1f6feb" : "#a8b1bb"}"/>`,
    `<text x="${BAR_LEFT + length + 6}" y="${y}">${markup(text)}</text>`,
  ].join("");
}

/** Each group has a scale of its own, since their values can lie orders of magnitude apart. */
export function barChart(title: string, groups: readonly BarGroup[]): string {
  let y = MARGIN + 12;
  const lines = [
    `<text x="${MARGIN}" y="${y}" font-size="16" font-weight="bold">${markup(title)}</text>`,
  ];
  for (const group of groups) {
    y += ROW_HEIGHT + GROUP_GAP;
    lines.push(`<text x="${MARGIN}" y="${y}" font-weight="bold">${markup(group.title)}</text>`);
    const most = Math.max(...group.bars.map(({ value }) => value));
    for (const bar of group.bars) lines.push(drawBar(bar, most, (y += ROW_HEIGHT)));
  }
  const size = `width="${WIDTH}" height="${y + MARGIN}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${WIDTH} ${y + MARGIN}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="#1f2328">`,
    `<title>${markup(title)}</title>`,
    `<rect ${size} fill="#fff"/>`,
    ...lines,
    "</svg>\n",
  ].join("\n");
}

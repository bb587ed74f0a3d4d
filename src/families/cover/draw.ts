// An exact-cover problem as its matrix: a column for each item, and a row for each option.
import { optionCount } from "../../core/problem.js";
import { range } from "../../core/range.js";
import { type DrawPart, type Look, ruleIf, type RuleText, shownName } from "../../draw/part.js";
import {
  box,
  centredText,
  type Drawing,
  filled,
  group,
  type Overlay,
  stroked,
  text,
  textWidth,
} from "../../draw/shapes.js";
import { counted } from "../../write/wording.js";
import type { Cover } from "./cover.js";

const MAX_ITEMS = 250;
const MAX_OPTIONS = 2500;
const PITCH = 20;
const MARK_INSET = 4;
const LABEL_SIZE = 12;
const LABEL_GAP = 5;

function matrixObstacle({ problem }: Cover): string | undefined {
  const describe = (items: number, options: number): string =>
    `${counted(items, "item")} and ${counted(options, "option")}`;
  const [items, options] = [problem.itemCount, optionCount(problem)];
  if (items <= MAX_ITEMS && options <= MAX_OPTIONS) return undefined;
  return `the problem has ${describe(items, options)}, but a picture holds at most ${describe(MAX_ITEMS, MAX_OPTIONS)}`;
}

/** With its bounds, as Knuth's format writes them. */
function itemLabel({ problem, names }: Cover, item: number): string {
  const shown = shownName(names.itemNames[item]);
  const [least = 1, most = 1] = [problem.bounds?.least[item], problem.bounds?.most[item]];
  if (least !== most) return `${least}:${most}|${shown}`;
  return least === 1 ? shown : `${least}|${shown}`;
}

/** A primary item's mark is solid. A secondary one's is hollow, or its colour's number. */
function entryMarks({ problem }: Cover, { colors: { ink } }: Look): string[] {
  const { starts, entries, colors, primaryCount } = problem;
  const [solid, hollow, numbers]: string[][] = [[], [], []];
  for (const option of range(optionCount(problem))) {
    for (let entry = starts[option]; entry < starts[option + 1]; entry++) {
      const [x, y] = [entries[entry] * PITCH, option * PITCH];
      const color = String(colors?.[entry] ?? 0);
      const mark = box(x + MARK_INSET, y + MARK_INSET, PITCH - 2 * MARK_INSET);
      if (color === "0") (entries[entry] < primaryCount ? solid : hollow).push(mark);
      else {
        const size = Math.min(LABEL_SIZE, (PITCH - 2) / textWidth(color));
        numbers.push(centredText(color, x + PITCH / 2, y + PITCH / 2, size));
      }
    }
  }
  return [
    filled(solid, ink, { class: "primary" }),
    stroked(hollow, ink, 1.5, { class: "secondary" }),
    group({ class: "colors" }, numbers),
  ];
}

function rowShades(
  { solution = [], pair }: Overlay,
  width: number,
  { colors, isBlack }: Look,
): string[] {
  const row = (option: number): string => box(0, option * PITCH, width, PITCH);
  const [first = [], second = []] = pair ?? [];
  const differing = [...first, ...second].filter((o) => first.includes(o) !== second.includes(o));
  const tabs = solution.map((option) => box(width + 2, option * PITCH + 2, 4, PITCH - 4));
  return [
    filled(solution.map(row), colors.solvedShade, { class: "solved" }),
    filled(differing.map(row), colors.differsShade, {
      class: "differs",
      ...(isBlack && { stroke: colors.differs, "stroke-width": 3 }),
    }),
    filled(tabs, colors.solved),
  ];
}

function drawMatrix(cover: Cover, overlay: Overlay, look: Look): Drawing {
  const { colors } = look;
  const { problem } = cover;
  const { optionNumbers } = cover.names;
  const [items, options] = [range(problem.itemCount), range(optionCount(problem))];
  const [width, height] = [items.length * PITCH, options.length * PITCH];
  const labels = items.map((item) => itemLabel(cover, item));
  const widest = Math.max(...labels.map(textWidth)) * LABEL_SIZE;
  const isUpright = widest < PITCH - 2;
  const top = Math.ceil(isUpright ? LABEL_SIZE : widest) + LABEL_GAP;
  const left = Math.ceil(textWidth(String(optionNumbers.at(-1) ?? "")) * LABEL_SIZE) + LABEL_GAP;

  const columnLabels = labels.map((label, item) => {
    const x = (item + 0.5) * PITCH;
    if (isUpright) return text(label, { x, y: -LABEL_GAP, "text-anchor": "middle" });
    return text(label, { transform: `translate(${x + 4} ${-LABEL_GAP})rotate(-90)` });
  });
  const rowLabels = options.map((option) =>
    text(String(optionNumbers[option]), { x: -LABEL_GAP, y: (option + 0.5) * PITCH + 4 }),
  );
  const lines = [
    ...items.map((item) => `M${item * PITCH} 0v${height}`),
    ...options.map((option) => `M0 ${option * PITCH}h${width}`),
  ];
  const frames = [box(0, 0, width, height), box(0, 0, problem.primaryCount * PITCH, height)];
  const matrix = group({ transform: `translate(${left} ${top})`, "font-size": LABEL_SIZE }, [
    ...rowShades(overlay, width, look),
    stroked(lines, colors.shade, 1),
    stroked(frames, colors.ink, 1.5),
    ...entryMarks(cover, look),
    ...columnLabels,
    group({ fill: colors.quiet, "text-anchor": "end" }, rowLabels),
  ]);
  return { width: left + width + 6, height: top + height, shapes: [matrix] };
}

function coverRules({ problem }: Cover): RuleText[] {
  return [
    {
      name: "Exact cover",
      text: "Choose rows so that each column of solid squares is met exactly once.",
    },
    ...ruleIf(
      problem.primaryCount < problem.itemCount,
      "Secondary columns",
      "Any other column is met at most once, or else only by rows that have the same number in it.",
    ),
    ...ruleIf(
      problem.bounds,
      "Bounds",
      "A column whose name begins 2| is met twice instead, and one that begins 1:3| from one to three times.",
    ),
  ];
}

export const draw: DrawPart<Cover> = {
  title: () => "Exact-cover problem",
  obstacle: matrixObstacle,
  drawing: drawMatrix,
  rules: coverRules,
};

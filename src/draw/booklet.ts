// A booklet as HTML: pages of numbered puzzles with their rules, and then pages of answers.
import { UsageError } from "../core/errors.js";
import { markup, visible } from "../write/escape.js";
import { grouped } from "../write/wording.js";
import type { BookletEntry } from "./booklet-entry.js";
import {
  arrange,
  BODY_WIDTH,
  type BookletPage,
  type Density,
  GAP,
  type NumberedFigure,
  PAGE,
  Paginator,
  TYPE,
} from "./booklet-layout.js";
import { element, textWidth } from "./shapes.js";

export interface BookletOptions {
  readonly title?: string;
  readonly perPage?: number;
}

const MAX_TITLE_LENGTH = 120;
/** Answers wait in memory, and all must still be written after Ctrl-C. */
const MAX_ANSWERS = 2000;
const TITLE_SIZE = 6.5;
const TITLE_WIDTH = BODY_WIDTH - 30;

/** With room to write in. */
const ROOMY: Density = { most: 6, leastCell: 6.5, largestCell: 20 };
const LEAST_ASKED_CELL = 4;
const ANSWERS: Density = { most: 20, leastCell: 3.5, largestCell: 5.5 };

// With no margin of its own, a printed page has no room for the browser's header and footer.
const STYLE = `@page { margin: 0 }
* { box-sizing: border-box; margin: 0 }
body { font: ${TYPE.size}mm/${TYPE.line}mm system-ui, sans-serif; color: #000; overflow-wrap: anywhere; print-color-adjust: exact }
section { display: flex; flex-direction: column; width: ${PAGE.width}mm; height: ${PAGE.height}mm; margin: auto; padding: ${PAGE.margin}mm; break-inside: avoid }
section + section { break-before: page }
header { flex: 0 0 ${PAGE.head - GAP.down}mm; display: flex; justify-content: space-between; align-items: center; margin-bottom: ${GAP.down}mm; border-bottom: 0.3mm solid; line-height: 1.1 }
h1 { max-width: ${TITLE_WIDTH}mm }
h2 { font-size: 5mm }
.figures { flex: 1; min-height: 0; display: grid; column-gap: ${GAP.across}mm; justify-content: space-evenly }
figure { display: flex; flex-direction: column; min-height: 0; padding-bottom: ${GAP.down}mm }
figcaption { flex: none; align-content: end; min-height: var(--heading); padding: 0 0.5mm 0.5mm }
.number { font-size: 4mm; margin-right: 1mm }
.picture { min-height: 0 }
svg { display: block; width: 100%; height: 100% }
footer { flex: 0 0 ${PAGE.foot}mm; align-content: end; text-align: center }
@media screen { section { margin: 5mm auto; outline: 1px solid #999 } }
@media print { section { max-width: 100%; max-height: 100vh } }`;

/** The document can load nothing, and run nothing. */
function htmlStart(title: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${markup(title)}</title>
<style>
${STYLE}
</style>
<body>
`;
}

const mm = (length: number): string => `${length.toFixed(2)}mm`;
const bold = (name: string, text: string): string => element("b", { class: name }, markup(text));

function figureHtml(
  { number, heading, grade, svg, width, height, notes }: NumberedFigure,
  scale: number,
): string {
  const words = [grade && bold("grade", grade), markup(heading)].filter(Boolean).join(" · ");
  const style = `width:${mm(width * scale)};height:${mm(height * scale)}`;
  return [
    "<figure>",
    element("figcaption", {}, `${bold("number", String(number))} ${words}`),
    svg && element("div", { class: "picture", style }, svg),
    ...notes.map((note) => element("p", { dir: "auto" }, markup(note))),
    "</figure>\n",
  ].join("");
}

function pageBody(page: BookletPage): string {
  const { figures, rules, columns, rows, width, headingHeight, scales } = page;
  const style = `grid-template:repeat(${rows},minmax(0,1fr))/repeat(${columns},${mm(width)});--heading:${mm(headingHeight)}`;
  const drawn = figures.map((figure, i) => figureHtml(figure, scales[i]));
  const said = rules.map(
    ({ name, text }) => `<p class="rule"><b>${markup(name)}.</b> ${markup(text)}</p>\n`,
  );
  return `${element("div", { class: "figures", style }, `\n${drawn.join("")}`)}\n${said.join("")}`;
}

/** Gives its HTML piece by piece, so that only the answers wait in memory. */
export class Booklet {
  private readonly title: string;
  private readonly puzzles: Paginator;
  private readonly answers = new Paginator(ANSWERS);
  private readonly answerPages: BookletPage[] = [];
  private puzzleCount = 0;
  private pageCount = 0;

  /** @throws UsageError */
  constructor({ title = "Puzzles", perPage }: BookletOptions) {
    if (Array.from(title).length > MAX_TITLE_LENGTH)
      throw new UsageError(`--title has over ${MAX_TITLE_LENGTH} characters, the limit`);
    this.title = title;
    this.puzzles = new Paginator(
      perPage ? { ...ROOMY, most: perPage, leastCell: LEAST_ASKED_CELL } : ROOMY,
    );
  }

  /** Returns any HTML that is now finished. @throws UsageError */
  add({ puzzle, answer }: BookletEntry): string {
    if (answer && this.puzzleCount === MAX_ANSWERS) {
      throw new UsageError(
        `a booklet with answers holds at most ${grouped(MAX_ANSWERS)} puzzles, so it ends there; split the input`,
      );
    }
    const number = ++this.puzzleCount;
    const answerPage = answer && this.answers.add({ ...answer, number });
    if (answerPage) this.answerPages.push(answerPage);
    const page = this.puzzles.add({ ...puzzle, number });
    return page ? this.pageHtml(page) : "";
  }

  /** The rest of the HTML. A booklet of no puzzles has none. */
  *end(): Generator<string> {
    const last = this.puzzles.open;
    if (!last) return;
    // With no full page to match, and no number asked for, a few puzzles fill their page.
    const mayGrow = this.pageCount === 0 && this.puzzles.density === ROOMY;
    yield this.pageHtml(mayGrow ? arrange(last.figures, last.figures.length, ROOMY) : last);
    for (const page of [...this.answerPages, this.answers.open])
      if (page) yield this.pageHtml(page, "<h2>Answers</h2>");
    yield "</body>\n</html>\n";
  }

  private pageHtml(page: BookletPage, subheading: string = ""): string {
    // A long title shrinks, and then takes two lines. Bold type is wider than the guess.
    const oneLine = TITLE_WIDTH / (1.15 * textWidth(visible(this.title)));
    const size = Math.min(TITLE_SIZE, Math.max(oneLine, Math.min(4, 1.8 * oneLine)));
    const title = element(
      "h1",
      { dir: "auto", style: `font-size:${mm(size)}` },
      markup(this.title),
    );
    const start = this.pageCount++ === 0 ? htmlStart(this.title) : "";
    return `${start}<section>\n<header>${title}${subheading}</header>\n${pageBody(page)}<footer>Page ${this.pageCount}</footer>\n</section>\n`;
  }
}

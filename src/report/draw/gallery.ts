// Many pictures together, as they are: in one SVG, or in a plain HTML document to print.
import { counted } from "../wording.js";
import { htmlStart } from "./html.js";
import { sizeOf, svgOf } from "./picture.js";
import { group } from "./shapes.js";

/** Up to a 12×12 grid, two pictures share a line of the printed page. */
const HALF_PAGE_WIDTH = 500;

export const GALLERY_HTML_START = htmlStart(
  "Puzzles",
  `@page { margin: 10mm }
body { max-width: 190mm; margin: 0 auto; font-size: 0; text-align: center }
figure { display: inline-block; width: 74mm; margin: 1mm 6mm; vertical-align: top; break-inside: avoid }
figure.wide { width: 94%; margin: 1mm 0 }
svg { max-width: 100%; height: auto }
@media print { svg { max-height: 250mm } }`,
);

/** A picture as it stands between the start and the end of that document. */
export function galleryFigure(svg: string): string {
  return `<figure${sizeOf(svg).width > HALF_PAGE_WIDTH ? ' class="wide"' : ""}>${svg}</figure>\n`;
}

/** One SVG that holds the pictures in rows, and is about as wide as tall. */
export function gallery(pictures: readonly string[]): string {
  if (pictures.length === 1) return pictures[0];
  const across = Math.ceil(Math.sqrt(pictures.length));
  const shapes: string[] = [];
  let [x, y, width, height] = [0, 0, 0, 0];
  pictures.forEach((svg, index) => {
    if (index % across === 0) [x, y] = [0, height];
    shapes.push(group({ transform: `translate(${x} ${y})` }, [svg]));
    const size = sizeOf(svg);
    x += size.width;
    [width, height] = [Math.max(width, x), Math.max(height, y + size.height)];
  });
  return svgOf({ width, height, shapes }, counted(pictures.length, "puzzle"), 0);
}

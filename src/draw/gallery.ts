// Many pictures together in one SVG.
import { counted } from "../write/wording.js";
import { sizeOf, svgOf } from "./picture.js";
import { group } from "./shapes.js";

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

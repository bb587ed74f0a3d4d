// Reads a picture back, by the positions of its shapes.

/** The first path or group with this class, or "". */
export function layer(svg: string, name: string) {
  return (
    new RegExp(`<g class="${name}".*?</g>|<path[^>]* class="${name}".*?/>`).exec(svg)?.[0] ?? ""
  );
}

const cellAt = (x, y, pitch) => `r${Math.floor(y / pitch) + 1}c${Math.floor(x / pitch) + 1}`;

/** The cells in which a layer's squares begin. */
export function cellsIn(svg: string, name: string, pitch = 40) {
  return Array.from(layer(svg, name).matchAll(/M(\d+) (\d+)h/g), ([, x, y]) => cellAt(x, y, pitch));
}

/** A layer's text, by cell. */
export function textsIn(svg: string, name: string, pitch = 40) {
  const texts = {};
  for (const [, x, y, text] of layer(svg, name).matchAll(/<text x="(.*?)" y="(.*?)".*?>(.*?)</g)) {
    texts[cellAt(x, y, pitch)] = (texts[cellAt(x, y, pitch)] ?? "") + text;
  }
  return texts;
}

// Which cells of a square grid hang together, by their edges.
import { range } from "../../core/range.js";

const neighboursBySize: (readonly (readonly number[])[])[] = [];

/** For each cell, those that share an edge with it. */
export function neighboursIn(size: number): readonly (readonly number[])[] {
  return (neighboursBySize[size] ??= range(size * size).map((cell) => [
    ...(cell >= size ? [cell - size] : []),
    ...(cell % size > 0 ? [cell - 1] : []),
    ...(cell % size < size - 1 ? [cell + 1] : []),
    ...(cell < size * (size - 1) ? [cell + size] : []),
  ]));
}

/** How many cells each connected component of one colour has. */
export function componentSizes(size: number, colours: Uint8Array, colour: number): number[] {
  const neighbours = neighboursIn(size);
  const isSeen = new Uint8Array(colours.length);
  const sizes: number[] = [];
  for (let first = 0; first < colours.length; first++) {
    if (colours[first] !== colour || isSeen[first]) continue;
    const component = [first];
    isSeen[first] = 1;
    for (const cell of component) {
      for (const next of neighbours[cell]) {
        if (colours[next] !== colour || isSeen[next]) continue;
        isSeen[next] = 1;
        component.push(next);
      }
    }
    sizes.push(component.length);
  }
  return sizes;
}

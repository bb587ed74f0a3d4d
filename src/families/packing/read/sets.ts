// The sets of pieces that have names.
import { figureOf, finderOf, keyOf, mirrored, NO_CELL, posesOf } from "../geometry.js";
import type { Figure, Point } from "../model.js";
import { readPicture } from "./picture.js";

export interface Shaped {
  readonly name?: string;
  readonly shape: Figure;
}

/** Each word is a name and a shape, with `/` between rows and `|` between layers. */
function stated(words: string): Shaped[] {
  return words.split(" ").map((word) => {
    const layers = word
      .slice(1)
      .split("|")
      .map((layer) => layer.split("/"));
    return { name: word[0], shape: readPicture(layers, word[0]) };
  });
}

function pentominoes(): Shaped[] {
  return stated(
    "F.##/##./.#. I##### L####/#... N###./..## P##/##/#. T###/.#./.#. " +
      "U#.#/### V#../#../### W#../##./.## X.#./###/.#. Y####/.#.. Z##./.#./.##",
  );
}

/** Each shape that has one cell more than one of these. */
function grown(smaller: readonly Shaped[]): Shaped[] {
  const seen = new Set<string>();
  return smaller.flatMap(({ shape: old }) => {
    const find = finderOf(old);
    const beside = ([z, y, x]: Point): Point[] => [
      [z, y - 1, x],
      [z, y, x - 1],
      [z, y, x + 1],
      [z, y + 1, x],
    ];
    return old.cells.flatMap(beside).flatMap((point) => {
      const shape = find(...point) === NO_CELL && figureOf([...old.cells, point]);
      if (!shape || seen.has(String(shape.cells))) return [];
      for (const pose of posesOf(shape, true, 1)) seen.add(String(pose.cells));
      return { shape };
    });
  });
}

export const SETS: Readonly<Record<string, () => Shaped[]>> = {
  tetrominoes: () => stated("I#### L#./#./## O##/## S.##/##. T###/.#."),
  pentominoes,
  hexominoes: () => grown(pentominoes()),
  soma: () => stated("V##/#. L###/#.. T###/.#. Z##./.## A##/#.|.#/.. B##/#.|../#. P##/#.|#./.."),
};

/** Where pieces cannot be turned over, a set also has each mirror image that is another shape. */
export function oneSided(pieces: readonly Shaped[]): Shaped[] {
  const sortOf = (shape: Figure): string => keyOf(posesOf(shape, false, 1));
  const images = pieces.flatMap(({ name, shape }) => {
    const image = mirrored(shape);
    return sortOf(image) === sortOf(shape) ? [] : { name: name?.toLowerCase(), shape: image };
  });
  return [...pieces, ...images];
}

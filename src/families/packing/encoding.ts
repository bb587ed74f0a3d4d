// A packing as exact cover: an item for each cell and each piece, and an option for each placement.
import { CoverBuilder } from "../cover/builder.js";
import type { Encoding, Solution } from "../puzzle.js";
import type { Mark, Restriction } from "./distinct.js";
import { tagOf, type Model } from "./model.js";

type Bounds = readonly [least: number, most: number];

/**
 * How often each piece's item is covered. Multiplicities rule out the fastest engines, so a piece with
 * copies has no item where the area that the others leave keeps it within its count.
 */
function boundsOf({ board, pieces }: Model): (Bounds | undefined)[] {
  const { length } = board.cells;
  const sizes = pieces.map(({ shape }) => shape.cells.length);
  const room = sizes.map((size) => Math.floor(length / size));
  const bounds = pieces.map(({ least, most }, piece): Bounds | undefined =>
    most > 0 && room[piece] > 0 ? [least, Math.min(most, room[piece])] : [0, 0],
  );
  const left = (piece: number, end: 0 | 1): number =>
    sizes.reduce((area, size, other) => {
      const copies = bounds[other]?.[end] ?? end * room[other];
      return other === piece ? area : Math.max(0, area - copies * size);
    }, length) / sizes[piece];
  pieces.forEach(({ least, most }, piece) => {
    if (most > 1 && Math.ceil(left(piece, 1)) >= least && Math.floor(left(piece, 0)) <= most)
      bounds[piece] = undefined;
  });
  return bounds.map((own) => (own?.[1] === 0 ? undefined : own));
}

export function encodePacking(model: Model, { placements, steps }: Restriction): Encoding {
  const { length } = model.board.cells;
  // With no placement the cells show that there is no cover, and the counts may be beyond any bound.
  const bounds = placements.length > 0 ? boundsOf(model) : [];
  const cellItems = model.board.cells.map((_, cell) => `cell ${cell}`);
  const pieceItems = bounds.map((own, piece) => own && `piece ${piece}`);

  const builder = new CoverBuilder();
  const secondary = new Set<string>();
  for (const item of cellItems) builder.addPrimary(item);
  bounds.forEach((own, piece) => {
    if (own?.[0] === 0 && own[1] === 1) secondary.add(pieceItems[piece]!);
    else if (own) builder.addPrimary(pieceItems[piece]!, ...own);
  });
  for (const item of new Set(steps.map(({ item }) => item))) builder.addPrimary(item);
  for (const { marks } of [...placements, ...steps])
    marks?.forEach(([item]) => secondary.add(item));
  for (const item of secondary) builder.addSecondary(item);

  const add = (items: string[], marks?: readonly Mark[]): boolean =>
    builder.addOption(
      marks?.map(([item]) => item).concat(items) ?? items,
      marks?.map(([, color]) => String(color)),
    );
  for (const { piece, cells, marks } of placements) {
    const items = cells.map((cell) => cellItems[cell]);
    if (pieceItems[piece]) items.push(pieceItems[piece]);
    add(items, marks);
  }
  for (const { item, marks } of steps) add([item], marks);

  function decode(options: ArrayLike<number>): Solution {
    const solution = Array<number>(length).fill(0);
    for (let i = 0; i < options.length; i++) {
      if (options[i] >= placements.length) continue;
      const { piece, cells } = placements[options[i]];
      for (const cell of cells) solution[cell] = tagOf(piece, cells[0]);
    }
    return solution;
  }
  return { problem: builder.build().problem, taken: [], refused: [], weighted: false, decode };
}

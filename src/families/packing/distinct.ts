// Further items and options, which leave one cover of each set of solutions that are images of each
// other: the first, in an order that compares the single pieces' places and then the joins between cells.
//
// Each symmetry has a chain of steps, one for each thing compared. Up to some step the solution and its
// image are level, there the solution is ahead, and the rest are skipped. Or they are level throughout.
import { InputError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import { neighboursOf } from "./geometry.js";
import type { Model } from "./model.js";
import type { Placement } from "./placements.js";
import { type Pivot, sideOf, singlePieces, symmetriesOf, type Symmetry } from "./symmetry.js";

/** A secondary item, with its colour. */
export type Mark = readonly [item: string, color: number];

/** One way to take a step, whose primary item this is. */
interface StepOption {
  readonly item: string;
  readonly marks: readonly Mark[];
}

/** The placements that are left, with what their options have beside cells and a piece; and the further options. */
export interface Restriction {
  readonly placements: readonly (Placement & { readonly marks?: readonly Mark[] })[];
  readonly steps: readonly StepOption[];
}

/** What the placements must have marked, for each way to be level and for the way to be ahead. */
interface Step {
  readonly level: readonly (readonly Mark[])[];
  readonly ahead: readonly Mark[];
}

/** Two parts that a placement may have both of: a cell, and a later neighbour or a piece. */
type Join = readonly [cell: number, other: number];

const [LEVEL, AHEAD] = [0, -1];
/** Either takes about a second to set up. */
const MAX_STEPS = 100_000;
const MAX_MARKS = 4_000_000;
const TOO_LARGE = "the packing is too large to leave out the images of its solutions";

/**
 * Which neighbours are joined gives a solution's outlines, and those give the pieces unless some share a
 * shape. The middle comes first, since its images lie together and so leave the search few choices.
 */
function joinsOf({ board, pieces }: Model): Join[] {
  const { cells, box } = board;
  const poses = pieces.map((piece) => piece.poses.map((pose) => String(pose.cells)));
  const twins = range(pieces.length)
    .filter((piece) =>
      poses.some((other, i) => i !== piece && other.some((pose) => poses[piece].includes(pose))),
    )
    .map((piece) => cells.length + piece);
  const distances = cells.map((cell) =>
    cell.reduce((sum, at, axis) => sum + (2 * at + 1 - box[axis]) ** 2, 0),
  );
  const distanceOf = ([cell, other]: Join): number =>
    distances[cell] + (distances[other] ?? distances[cell]);
  return neighboursOf(board)
    .flatMap((near, cell) =>
      [...near, ...twins].filter((other) => other > cell).map((other): Join => [cell, other]),
    )
    .sort((a, b) => distanceOf(a) - distanceOf(b));
}

/** The image has a join where the solution has that join's source. */
function joinSteps(joins: readonly Join[], symmetry: Symmetry): Step[] {
  const imageOf = (join: Join): string =>
    String(join.map((part) => symmetry[part]).sort((a, b) => a - b));
  const sources = new Map(joins.map((join) => [imageOf(join), String(join)]));
  const seen = new Set<string>();
  return joins.flatMap((join) => {
    const [own, source] = [String(join), sources.get(String(join))!];
    seen.add(own);
    // Two that trade places are compared once, and one that stays needs no comparing.
    if (seen.has(source) && imageOf(join) === source) return [];
    const both = (a: number, b: number): Mark[] => [
      [own, a],
      [source, b],
    ];
    return { level: [both(0, 0), both(1, 1)], ahead: both(1, 0) };
  });
}

/** Each step is a primary item, and a secondary one passes on whether the two are still level. */
function chained(steps: readonly Step[], chain: number): StepOption[] {
  return steps.flatMap(({ level, ahead }, step) => {
    const stateAfter = (at: number, color: number): Mark[] =>
      at < 0 ? [] : [[`state ${chain} ${at}`, color]];
    const option = (before: number, marks: readonly Mark[], after: number): StepOption => ({
      item: `step ${chain} ${step}`,
      marks: [...stateAfter(step - 1, before), ...marks, ...stateAfter(step, after)],
    });
    const compared = [
      option(LEVEL, ahead, AHEAD),
      ...level.map((marks) => option(LEVEL, marks, LEVEL)),
    ];
    return step > 0 ? [...compared, option(AHEAD, [], AHEAD)] : compared;
  });
}

/** @throws InputError past a limit. */
export function distinctOnly(model: Model, placements: readonly Placement[]): Restriction {
  const [, ...symmetries] = symmetriesOf(model);
  const sides = ({ options }: Pivot, symmetry: Symmetry): number[] =>
    options.map((option) => sideOf(placements[option], symmetry));
  const singles = singlePieces(model, placements).filter(({ part }) =>
    symmetries.every((symmetry) => symmetry[part] === part),
  );
  // A piece that is never level decides alone. Then there is no chain, and the search is at its fastest.
  const decider = singles.find((single) =>
    symmetries.every((to) => !sides(single, to).includes(LEVEL)),
  );
  const compared = decider ? [decider] : singles;
  const behind = new Set(
    compared[0]?.options.filter((option) =>
      symmetries.some((to) => sideOf(placements[option], to) > 0),
    ),
  );
  const marks = placements.map((): Mark[] => []);
  let markCount = 0;
  const mark = (option: number, item: string, color: number): void => {
    if (++markCount > MAX_MARKS) throw new InputError(TOO_LARGE);
    marks[option].push([item, color]);
  };
  let joins: Join[] | undefined;

  const stepsFor = (symmetry: Symmetry, chain: number): Step[] => {
    const steps: Step[] = [];
    for (const single of compared) {
      const [item, own] = [`side ${chain} ${single.part}`, sides(single, symmetry)];
      const mayBeLevel = single.options.some(
        (option, i) => own[i] === LEVEL && !behind.has(option),
      );
      if (!mayBeLevel && steps.length === 0) return [];
      single.options.forEach((option, i) => mark(option, item, own[i]));
      steps.push({ level: mayBeLevel ? [[[item, LEVEL]]] : [], ahead: [[item, AHEAD]] });
      if (!mayBeLevel) return steps;
    }
    if (compared.length === model.pieces.length) return steps;
    joins ??= joinsOf(model);
    if (joins.length * symmetries.length > MAX_STEPS) throw new InputError(TOO_LARGE);
    return [...steps, ...joinSteps(joins, symmetry)];
  };
  const steps = symmetries.flatMap((symmetry, chain) => chained(stepsFor(symmetry, chain), chain));

  const { length } = model.board.cells;
  const others = range(length).map((): number[] => []);
  for (const [cell, other] of joins ?? []) others[cell].push(other);
  placements.forEach(({ piece, cells }, option) => {
    const parts = new Set([...cells, length + piece]);
    for (const cell of cells)
      for (const other of others[cell]) mark(option, `${cell},${other}`, Number(parts.has(other)));
  });
  const marked = placements.map((placement, option) => ({ ...placement, marks: marks[option] }));
  return { placements: marked.filter((_, option) => !behind.has(option)), steps };
}

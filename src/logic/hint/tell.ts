// Puts a hint's steps into sentences. Each technique words its own, but for singles and trials.
import type { Group } from "../../families/grid.js";
import { type Candidate, type Grid, lostByCell } from "../grid.js";
import { bitCount, firstDigits, without } from "../sets.js";
import { clausesOf, sentence, type Telling, Words } from "../words.js";
import type { Argument } from "./trace.js";

interface Told extends Telling {
  readonly argument: Argument;
  readonly cells: readonly number[];
  readonly targets: readonly number[];
}

/** A sentence, and the cells that it speaks of. */
type Said = Pick<Told, "text" | "cells">;

function groupsAt({ layout }: Grid, cell: number): Group[] {
  return layout.groupsAt[cell].map((index) => layout.groups[index]);
}

function tellLastCell(words: Words, { cell, digit }: Candidate): Said | undefined {
  const { grid } = words;
  const house = groupsAt(grid, cell).find(
    ({ cells }) => bitCount(grid.placedIn(cells)) === grid.layout.size - 1,
  );
  if (house === undefined) return undefined;
  const text = `${words.cells([cell])} is the last empty cell in ${words.group(house)}, so it is ${grid.symbol(digit)}.`;
  return { text, cells: house.cells };
}

/** `open` is the digits that the steps before have not ruled out. */
function tellNakedSingle(words: Words, { cell, digit }: Candidate, open: number): Said {
  const { grid } = words;
  const [name, symbol] = [words.cells([cell]), grid.symbol(digit)];
  const isNarrowed = open !== firstDigits(grid.layout.size);
  const held = (group: Group): number => grid.placedIn(group.cells) & open;
  const clauses: string[] = [];
  const cells: number[] = [];
  for (const group of groupsAt(grid, cell).sort((a, b) => bitCount(held(b)) - bitCount(held(a)))) {
    const digits = held(group);
    if (digits === 0) continue;
    const has = clauses.length === 0 ? "already has" : "has";
    clauses.push(`${words.group(group)} ${has} ${words.some(digits, "and")}`);
    cells.push(...group.cells.filter((other) => digits & (1 << grid.digits[other])));
    open &= ~digits;
  }
  const unmarked = open & ~(1 << digit);
  if (unmarked !== 0)
    clauses.push(`the pencil marks of ${name} do not include ${words.some(unmarked)}`);
  if (clauses.length === 0) return { text: `That leaves only ${symbol} for ${name}.`, cells };
  const end = isNarrowed
    ? `which leaves only ${symbol} for ${name}`
    : `so ${name} can only be ${symbol}`;
  return { text: sentence(`${clausesOf(clauses)}, ${end}`), cells };
}

function tellHiddenSingle(
  words: Words,
  { cell, digit }: Candidate,
  group: Group,
  follows: boolean,
): Said {
  const { grid } = words;
  if (group.cells.length === 1) {
    const text = `${words.cells([cell])} is a cage by itself, so it is ${grid.symbol(digit)}.`;
    return { text, cells: [cell] };
  }
  const others = without(group.cells, [cell]).filter((other) => grid.marks[other] !== 0);
  const blockers = others.map((other) =>
    grid.layout.peers[other].find((peer) => grid.digits[peer] === digit),
  );
  const some = words.some(1 << digit);
  const place = `the only place for ${some} in ${words.group(group)}`;
  const isPlain = others.length > 0 && !blockers.includes(undefined);
  const clause = isPlain
    ? `${words.cells([cell])} is ${place}, since the ${grid.symbol(digit)}s on the board rule out its other empty cells`
    : follows
      ? `that leaves ${words.cells([cell])} as ${place}`
      : `${words.cells([cell])} is ${place}`;
  const cells = [...group.cells, ...blockers.filter((blocker) => blocker !== undefined)];
  return { text: words.withSure([group], 1 << digit, clause), cells };
}

/** Within a trial, a placement is given without the digits that rule the others out. */
function tellForced({ grid, inference: { placement, group } }: Argument): string {
  const words = new Words(grid);
  const { cell, digit } = placement!;
  if (!group) return `${words.cells([cell])} can only be ${grid.symbol(digit)}.`;
  return words.withSure(
    [group],
    1 << digit,
    `${words.group(group)} must have its ${grid.symbol(digit)} in ${words.cells([cell])}`,
  );
}

function tellTrial({ inference, refutation }: Argument, words: Words): Said {
  const [{ cell, digit }] = inference.eliminations!;
  const assumption = words.are([cell], 1 << digit);
  if (!refutation) {
    const text = `If ${assumption}, every way to go on fails, though it takes further trials to show it. So ${words.outcome}.`;
    return { text, cells: [cell] };
  }
  const { steps, grid } = refutation;
  const middle = steps.map((step) =>
    step.inference.placement ? tellForced(step) : tellStep(step).text,
  );
  const end = grid.contradiction((group) => words.group(group));
  const text = [
    `Suppose that ${assumption}.`,
    ...middle,
    `But then ${end}, so ${words.outcome}.`,
  ].join(" ");
  return { text, cells: [cell, ...steps.flatMap((step) => step.inference.cells)] };
}

function tellStep(argument: Argument): Told {
  const { grid, inference, part } = argument;
  const words = new Words(grid, part);
  const told = inference.tell?.(words) ?? tellTrial(argument, words);
  const telling = typeof told === "string" ? { text: told } : told;
  return { cells: inference.cells, ...telling, argument, targets: words.targets };
}

/** Two steps may open with the same premise. What a trial supposes holds only within it. */
function withoutRepeats(steps: readonly Told[]): Told[] {
  const said = new Set<string>();
  return steps.map((step) => {
    if (step.argument.refutation) return step;
    const sentences = step.text.split(/(?<=\.) /);
    const fresh = sentences.filter(
      (one) => !(said.has(one) && one.includes(", so it needs ") && one !== sentences.at(-1)),
    );
    for (const one of sentences) said.add(one);
    return { ...step, text: fresh.join(" ") };
  });
}

/** The last argument places a digit. It needs no sentence if the one before has said as much. */
export function tellAll(steps: readonly Argument[]): Told[] {
  const told = steps.slice(0, -1).map(tellStep);
  const argument = steps.at(-1)!;
  const { grid, inference } = argument;
  const placement = inference.placement!;
  const { cell, digit } = placement;
  const last = told.at(-1);
  const isSaid = last?.leaves === 1 << digit && last.targets.join() === `${cell}`;
  if (isSaid && last.text.endsWith(` is ${grid.symbol(digit)}.`)) return withoutRepeats(told);

  let open = firstDigits(grid.layout.size);
  for (const { targets, leaves = open, argument: earlier } of told) {
    if (targets.includes(cell)) open &= leaves;
    open &= ~(lostByCell(earlier.part).get(cell) ?? 0);
  }
  const words = new Words(grid);
  const said =
    tellLastCell(words, placement) ??
    (inference.group
      ? tellHiddenSingle(words, placement, inference.group, told.length > 0)
      : tellNakedSingle(words, placement, open));
  return withoutRepeats([...told, { ...said, argument, targets: [cell] }]);
}

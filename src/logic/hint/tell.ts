// Puts a hint's steps into sentences. Each technique words its own, but for singles and trials.
import type { Group } from "../../families/grid.js";
import { type Candidate, type Conclusions, type Grid, lostByCell } from "../grid.js";
import type { StepRule } from "../rule.js";
import { bitCount, firstDigits, without } from "../sets.js";
import { clausesOf, sentence, type Telling, Words } from "../words.js";
import { join, keysOf } from "./facts.js";
import { lightsOf } from "./lights.js";
import type { Argument } from "./trace.js";

/** Sentences, and the cells that they speak of. */
interface Said extends Telling {
  readonly cells: readonly number[];
}

/** One deduction. Its `cells` include the digits that it rests on. */
export interface Told extends Said, Pick<StepRule, "technique" | "grade"> {
  readonly part: Conclusions;
  readonly targets: readonly number[];
}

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
  const isBlocked = (other: number): boolean =>
    grid.layout.peers[other].some((peer) => grid.digits[peer] === digit);
  const some = words.some(1 << digit);
  const place = `the only place for ${some} in ${words.group(group)}`;
  const isPlain = others.length > 0 && others.every(isBlocked);
  const clause = isPlain
    ? `${words.cells([cell])} is ${place}, since the ${grid.symbol(digit)}s on the board rule out its other empty cells`
    : follows
      ? `that leaves ${words.cells([cell])} as ${place}`
      : `${words.cells([cell])} is ${place}`;
  return { ...words.withSure([group], 1 << digit, clause), cells: group.cells };
}

/** Within a trial, a placement is given without the digits that rule the others out. */
function tellForced(words: Words, { placement, group }: Argument["inference"]): Said {
  const { cell, digit } = placement!;
  const [name, symbol] = [words.cells([cell]), words.grid.symbol(digit)];
  if (!group) return { text: `${name} can only be ${symbol}.`, cells: [cell] };
  const clause = `${words.group(group)} must have its ${symbol} in ${name}`;
  return { ...words.withSure([group], 1 << digit, clause), cells: [cell] };
}

function tellTrial({ inference, refutation }: Argument, words: Words): Said {
  const [{ cell, digit }] = inference.eliminations!;
  const assumption = words.are([cell], 1 << digit);
  if (!refutation) {
    const text = `If ${assumption}, every way to go on fails, though it takes further trials to show it. So ${words.outcome}.`;
    const { digits } = words.grid;
    return { text, cells: [cell, ...[...digits.keys()].filter((other) => digits[other] !== 0)] };
  }
  const middle = withoutRepeats(tellEach(refutation.steps));
  const flaw = refutation.grid.flaw()!;
  const text = [
    `Suppose that ${assumption}.`,
    ...middle.map((step) => step.text),
    `But then ${flaw.say((group) => words.group(group))}, so ${words.outcome}.`,
  ].join(" ");
  const end = [...flaw.cells, ...lightsOf(refutation.grid, [flaw])];
  return { text, cells: [cell, ...middle.flatMap((step) => step.cells), ...end], reads: [] };
}

/** What is said is a step, after one for each group that it takes to need a digit. */
function stepsOf(said: Said, words: Words, rule: StepRule, targets: readonly number[]): Told[] {
  const { grid, part } = words;
  const lit = ({ cells, reads = [{ cells, digits: ~0 }] }: Said): number[] => [
    ...cells,
    ...lightsOf(grid, reads),
  ];
  const needs = (said.needs ?? []).map((need) => {
    const empty = need.cells.filter((cell) => grid.marks[cell] !== 0);
    return { ...need, cells: lit(need), part: {}, targets: empty };
  });
  const { technique, grade } = rule;
  return [...needs, { ...said, technique, grade, cells: lit(said), part, targets }];
}

function tellPart(argument: Argument, words: Words): Told[] {
  const { grid, rule, inference } = argument;
  const told = words.part.placement
    ? tellForced(words, inference)
    : (inference.tell?.(words) ?? tellTrial(argument, words));
  const telling = typeof told === "string" ? { text: told } : told;
  const lines = words.part.sure?.flatMap(({ line }) => line.cells) ?? [];
  const targets = [...words.targets, ...lines.filter((cell) => grid.marks[cell] !== 0)];
  return stepsOf({ cells: inference.cells, ...telling }, words, rule, targets);
}

/** The digits that these steps have not ruled out for a cell. */
function openAfter(told: readonly Told[], cell: number): number {
  let open = ~0;
  for (const { targets, leaves = ~0, part } of told) {
    if (targets.includes(cell)) open &= leaves & ~(lostByCell(part).get(cell) ?? 0);
  }
  return open;
}

/** A step that says what a cell is may leave less for a later one to rule out. */
function tellEach(steps: readonly Argument[]): Told[] {
  const wanted = join(steps.map(({ part }) => part));
  const told: Told[] = [];
  for (const argument of steps) {
    const eliminations = argument.part.eliminations!.filter(
      ({ cell, digit }) => openAfter(told, cell) & (1 << digit),
    );
    const fresh = { ...argument.part, eliminations };
    if (keysOf(fresh).length === 0) continue;
    for (const part of argument.inference.split?.(fresh) ?? [fresh])
      told.push(...tellPart(argument, new Words(argument.grid, part, wanted)));
  }
  return told;
}

/** An earlier step may have opened by showing that a group needs a digit. */
function withoutRepeats(steps: readonly Told[]): Told[] {
  return steps.filter(
    ({ text }, i) => !steps.slice(0, i).some((step) => step.text.startsWith(text)),
  );
}

/** The last argument places a digit. It needs no sentence if the one before has said as much. */
export function tellAll(steps: readonly Argument[]): Told[] {
  const told = tellEach(steps.slice(0, -1));
  const { grid, rule, inference } = steps.at(-1)!;
  const placement = inference.placement!;
  const { cell, digit } = placement;
  const last = told.at(-1);
  const isSaid = last?.leaves === 1 << digit && last.targets.join() === `${cell}`;
  if (isSaid && last.text.endsWith(` is ${grid.symbol(digit)}.`)) return withoutRepeats(told);

  const open = firstDigits(grid.layout.size) & openAfter(told, cell);
  const words = new Words(grid);
  const said =
    tellLastCell(words, placement) ??
    (inference.group
      ? tellHiddenSingle(words, placement, inference.group, told.length > 0)
      : tellNakedSingle(words, placement, open));
  return withoutRepeats([...told, ...stepsOf({ reads: [], ...said }, words, rule, [cell])]);
}

// What a setter can do next, in a sentence.
import { listOf } from "../../logic/words.js";
import { counted } from "../../write/wording.js";
import type { Clues } from "../jobs.js";
import { adviceIn, bestGivens, candidatesIn } from "../model/marks.js";
import { gridIn, type PageState, rulesOf } from "../model/state.js";

/** More are only counted. The board and the list of rules mark them all. */
const MOST_NAMED = 6;

function named({ cells, rules }: Clues, state: PageState): string {
  const grid = gridIn(state)!;
  const typed = rulesOf(state)
    .filter(({ name }) => rules.includes(name))
    .map(({ name, type }) => (name.startsWith(type) ? name : `${name} (${type})`));
  const some = (names: readonly string[], noun: string): readonly string[] =>
    names.length > MOST_NAMED ? [counted(names.length, noun)] : names;
  const givens = cells.map((cell) => grid.cellName(cell));
  return listOf([...some(givens, "given"), ...some(typed, "rule")]);
}

export function adviceOf(state: PageState): string | undefined {
  const grid = gridIn(state);
  if (!grid) return undefined;
  const [{ conflict, spare }, best] = [adviceIn(state), bestGivens(state)];
  if (conflict) {
    const names = named(conflict, state);
    const marks = grid.candidates ? ", under the puzzle's own pencil marks" : "";
    return names ? `In conflict: ${names}${marks}.` : "There is no solution even with no givens.";
  }
  if (spare) {
    const names = named(spare, state);
    if (names) return `Spare, each taken alone: ${names}.`;
    const hasEnded = !state.advise!.isRunning && !state.advise!.cutShort;
    return hasEnded ? "Nothing is spare." : undefined;
  }
  if (best) {
    const [{ cell, digit }, ...others] = best.givens;
    const rest = others.length > 0 ? `, as would ${counted(others.length, "other")}` : "";
    return `The best given, ${grid.symbols[digit - 1]} in ${grid.cellName(cell)}, would leave ${counted(best.count, "solution")}${rest}.`;
  }
  const isOpen = candidatesIn(state)?.unknown.some(Boolean);
  return isOpen ? "Amber candidates are not settled." : undefined;
}

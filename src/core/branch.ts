/**
 * Unfinished search, as data that any thread or machine can take up.
 *
 * A choice is a yes-or-no decision about a *subject*, whose meaning is the engine's own: an option
 * for Dancing Links, a candidate for the lanes. A branch is a list of choices. It stands for the
 * subtree below all of them, and then, last first, for the refusal of each one that is TRIED.
 */
export type Choice = number;
export type Branch = readonly Choice[];

/** Taken, and its refusal is still to be searched. */
export const TRIED = 0;
export const TAKEN = 1;
export const REFUSED = 2;
export type Mark = typeof TRIED | typeof TAKEN | typeof REFUSED;

/** The branches of a search that has not begun. */
export const WHOLE_SEARCH: readonly Branch[] = [[]];

export function choiceOf(subject: number, mark: Mark): Choice {
  return (subject << 2) | mark;
}

export function subjectOf(choice: Choice): number {
  return choice >> 2;
}

export function markOf(choice: Choice): Mark {
  return (choice & 3) as Mark;
}

function isTried(choice: Choice): boolean {
  return markOf(choice) === TRIED;
}

function refusalAt(branch: Branch, index: number): Branch {
  return [...branch.slice(0, index), choiceOf(subjectOf(branch[index]), REFUSED)];
}

/** What is left of a branch once the subtree below all its choices is finished. */
export function backtrack(branch: Branch): Branch | undefined {
  const last = branch.findLastIndex(isTried);
  return last < 0 ? undefined : refusalAt(branch, last);
}

/** Deals the work into two disjoint, non-empty parts, if there is enough of it. */
export function halve(branches: readonly Branch[]): [Branch[], Branch[]] | undefined {
  if (branches.length > 1) {
    return [branches.filter((_, i) => i % 2 === 0), branches.filter((_, i) => i % 2 === 1)];
  }
  const [branch = []] = branches;
  const first = branch.findIndex(isTried);
  if (first < 0) return undefined;
  const taken = branch.with(first, choiceOf(subjectOf(branch[first]), TAKEN));
  return [[taken], [refusalAt(branch, first)]];
}

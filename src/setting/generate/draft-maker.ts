// Fills a draft's blanks with one of its solutions, and offers only those cells to be dug.
import type { Budget } from "../../core/budget.js";
import { misuse, UsageError } from "../../core/errors.js";
import { type Grade, GRADES } from "../../core/ratings.js";
import type { GridPuzzle } from "../../families/index.js";
import type { Solution } from "../../families/puzzle.js";
import { stepObstacle } from "../../logic/family.js";
import { gradePuzzle } from "../../logic/measures.js";
import { findSolutions } from "../../search/find.js";
import { clueCount } from "../givens.js";
import type { DraftTerms, GridMaker } from "../parts.js";
import { orbitsOf, orbitTotals } from "../symmetry.js";
import { type Bounds, isWithin } from "./options.js";
import type { GivenDraft } from "./read-draft.js";

/** @throws UsageError if there are none. */
function someSolutions(puzzle: GridPuzzle, budget: Budget): readonly Solution[] {
  const clash = puzzle.clash();
  const solutions = clash ? [] : findSolutions(puzzle, 2, budget);
  if (solutions.length > 0) return solutions;
  throw misuse(
    (option) =>
      `the draft has no solution${clash ? `: ${clash}` : ""}; check with ${option("repair")} names the conflict`,
  );
}

/** Those of the wanted grades that are not ruled out. @throws UsageError if that leaves none. */
function gradesOf(
  puzzle: GridPuzzle,
  wanted: readonly Grade[],
  terms: DraftTerms,
): readonly Grade[] {
  const obstacle = stepObstacle(puzzle);
  if (obstacle) throw new UsageError(`grade does not apply: ${obstacle}`);
  return terms.possible?.(wanted) ?? wanted;
}

/** @throws UsageError if a draft with just this solution is too easy, since givens only ease it. */
function checkGrade(
  puzzle: GridPuzzle,
  solution: Solution,
  [easiest]: readonly Grade[],
  budget: Budget,
): void {
  if (easiest === "gentle") return;
  const own = gradePuzzle(puzzle, solution, budget, GRADES[GRADES.indexOf(easiest) - 1]);
  if (own === easiest) return;
  throw new UsageError(
    `the draft is already unique and ${own}, and more givens cannot make it ${easiest}; take some out of it`,
  );
}

/** @throws UsageError if the request plainly cannot be met. */
export function draftMaker(
  { puzzle, solution: wanted }: GivenDraft,
  terms: DraftTerms,
  asked?: readonly Grade[],
): GridMaker {
  const { givens } = puzzle;
  const grades = asked && gradesOf(puzzle, asked, terms);
  const orbits = orbitsOf(terms.symmetry, puzzle.footprint).filter(
    ([cell]) => !puzzle.isBlack(cell),
  );
  const free = orbits.filter((orbit) => orbit.every((cell) => givens[cell] === 0));
  const own = clueCount(puzzle);
  // The images of the draft's own givens have to stay too.
  const blanks = orbits.flat().filter((cell) => givens[cell] === 0).length;
  const kept = own + blanks - free.flat().length;

  function clueObstacle(clues: Bounds): string | undefined {
    if (clues[1] < own) return `the draft has ${own}`;
    if (clues[1] < kept) return `the draft takes ${kept} to be symmetric`;
    if (clues[1] < terms.leastClues)
      return `it takes at least ${terms.leastClues} to leave one solution`;
    if (clues[0] > own + blanks) return `the draft has room for ${own + blanks}`;
    const fits = orbitTotals(free).some((total) => isWithin(kept + total, clues));
    return fits ? undefined : "the symmetry does not allow it";
  }

  return {
    identity: [puzzle.fields(), terms.symmetry, wanted],
    cellCount: givens.length,
    draft: puzzle,
    fill(random, budget, { last }) {
      const found = last ? [Array.from(last.puzzle.givens)] : someSolutions(puzzle, budget);
      const isUnique = last ? last.areSpare : found.length === 1;
      if (isUnique && grades && !last) checkGrade(puzzle, found[0], grades, budget);
      const solution = isUnique ? found[0] : (wanted ?? terms.another(found[0], random, budget));
      const full = puzzle.withGivens(Uint8Array.from(solution));
      return { puzzle: full, orbits: random.shuffled(free), areSpare: isUnique };
    },
    clueObstacle,
    maxNodes: givens.length <= 81 ? 1_000_000 : 10_000,
    // Another solution of a hard draft is no easier to dig.
    mustBeMinimal: false,
    maxRounds: terms.maxRounds,
    grades,
  };
}

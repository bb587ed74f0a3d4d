// A new Sudoku: the rules that the options give, and random full grids under them, with the cages,
// regions or pattern that are asked for.
import type { Budget } from "../../../core/budget.js";
import { UsageError } from "../../../core/errors.js";
import type { Random } from "../../../core/random.js";
import { range } from "../../../core/range.js";
import { type Grade, isHarder } from "../../../core/ratings.js";
import { classicGridNear, countClassic } from "../../../engines/single.js";
import { stepObstacle } from "../../../logic/family.js";
import { checkReadOptions } from "../../../read/options.js";
import { checkedRule } from "../../../read/puzzle/rules.js";
import { likelyShape, usualShape } from "../../../read/puzzle/shape.js";
import type { RuleOptions } from "../../../read/types.js";
import { trySolutions } from "../../../search/find.js";
import { type Bounds, isWithin, type MakingOptions } from "../../../setting/generate/options.js";
import type { DraftTerms, GridMaker, SettingPart } from "../../../setting/parts.js";
import { type Orbit, orbitsOf, orbitTotals, type Symmetry } from "../../../setting/symmetry.js";
import { rulesIn } from "../../fields.js";
import { MAX_SIZE, MIN_SIZE, type Rules, sudokuRules, withRules } from "../rules.js";
import { LEAST_CLASSIC_CLUES, Sudoku } from "../sudoku.js";
import { boardNameOf, splitVariants, variantNames } from "../variants.js";
import { anotherSolution } from "./another.js";
import { hardestGrade } from "./grades.js";
import { jigsawGrid, plainRegions, regionText } from "./jigsaw.js";
import { cageCutter, uncagedCells } from "./killer.js";
import { SUDOKU_OPTIONS, type SudokuOptions } from "./options.js";
import { fitPattern, keepOnly, patternCells, patternSymbols, swappableLines } from "./pattern.js";

/** An unlucky order of options is cheaper to leave than to search out. */
const FILL_NODES_PER_CELL = 40;
/** A 9×9 killer may have givens once this many tries without them have failed. */
const ROUNDS_WITHOUT_GIVENS = 500;
const MAX_KILLER_ROUNDS = 3000;
/** How many puzzles of a pattern are looked at near each other, before a new grid is taken. */
const ROUNDS_PER_PATTERN_GRID = 200;
const MAX_PATTERN_FAILURES = 100;
/** About a quarter of the classic puzzles that take this many are extreme, against 3% of all. */
const LEAST_EXTREME_GUESSES = 4;
const CLASSIC_ROUNDS = 50_000;
const ROUNDS_BY_CELLS = 300_000;
/** A draft is often too easy for its grade, so it is given up sooner. */
const DRAFT_ROUNDS_BY_CELLS = 120_000;
const DIGITS = range(9);

interface SudokuRequest {
  readonly rules: Rules;
  readonly symmetry: Symmetry;
  readonly makesCages: boolean;
  /** If so, the regions in `rules` are placeholders. */
  readonly makesRegions: boolean;
  /** The cells that are to hold the givens. */
  readonly pattern?: readonly number[];
  readonly clues?: Bounds;
  readonly grades?: readonly Grade[];
}

/** The boxes of a diagonal share no house, so any digits in them can be completed. */
function classicGrid(random: Random): Uint8Array {
  const [givens, wishes] = [new Uint8Array(81), new Uint8Array(81)];
  for (const corner of [0, 30, 60]) {
    const digits = random.shuffled(DIGITS);
    for (let i = 0; i < 9; i++) givens[corner + 9 * Math.floor(i / 3) + (i % 3)] = 1 + digits[i];
  }
  for (let cell = 0; cell < 81; cell++) wishes[cell] = givens[cell] || 1 + random.below(9);
  const grid = classicGridNear(givens, wishes);
  // A wish that fails falls to the next digit up, which the new names hide.
  const names = random.shuffled(DIGITS);
  for (let cell = 0; cell < 81; cell++) grid[cell] = 1 + names[grid[cell] - 1];
  return grid;
}

function anyGrid(
  rules: Rules,
  random: Random,
  budget: Budget,
  failures: number,
): Uint8Array | undefined {
  // Constraints may leave only a few grids, and then no order is lucky.
  const effort = rules.constraints.length > 0 ? 4 ** failures : failures + 1;
  const mostNodes = FILL_NODES_PER_CELL * rules.board.cellCount * effort;
  const empty = new Sudoku(rules, new Uint8Array(rules.board.cellCount));
  const grids = trySolutions(empty, 1, budget, mostNodes, random.next());
  if (grids?.length === 0) throw new UsageError("no grid obeys these rules");
  return grids && Uint8Array.from(grids[0]);
}

function leastClues({ rules, makesCages }: SudokuRequest): number {
  if (makesCages || !rules.treatsDigitsAlike) return 0;
  // With two digits missing from the givens, those two could trade places.
  return rules.isClassic ? LEAST_CLASSIC_CLUES : rules.size - 1;
}

/** @throws UsageError if no digits in these cells can leave one solution, where that is plain. */
function checkPattern(pattern: readonly number[], request: SudokuRequest): void {
  const { rules, makesCages, makesRegions } = request;
  const least = leastClues(request);
  if (pattern.length < least) {
    const count = `the pattern has ${pattern.length} given${pattern.length === 1 ? "" : "s"}`;
    throw new UsageError(`${count}, but it takes at least ${least} to leave one solution`);
  }
  const lines = makesCages || makesRegions ? undefined : swappableLines(pattern, rules);
  if (lines)
    throw new UsageError(`the pattern has no given in ${lines}, so those could trade places`);
}

/** The order of houses and cages, and the names of regions, change no rule. Nor may they a puzzle. */
function inOneOrder(rules: Rules): Rules {
  const { regions, houses, cages, constraints } = rules.fields;
  if ((regions ?? houses ?? cages ?? constraints) === undefined) return rules;
  const sorted = <T>(items: T[] | undefined): T[] | undefined =>
    items?.toSorted((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
  const cells = (names: string[]): string[] => names.map((name) => name.toLowerCase()).sort();
  return withRules(rules, {
    regions: regions && regionText(Array.from(regions)),
    houses: sorted(houses?.map(cells)),
    cages: sorted(cages?.map((cage) => ({ ...cage, cells: cells(cage.cells) }))),
    constraints: sorted(constraints),
  });
}

function needsGuesses({ givens }: Sudoku): boolean {
  return countClassic(givens, 2, LEAST_EXTREME_GUESSES - 1).count < 0;
}

function clueObstacle(request: SudokuRequest, orbits: Orbit[], clues: Bounds): string | undefined {
  const { pattern, rules } = request;
  if (pattern)
    return isWithin(pattern.length, clues) ? undefined : `the pattern has ${pattern.length}`;
  const least = leastClues(request);
  if (clues[1] < least) return `it takes at least ${least} to leave one solution`;
  if (clues[0] > rules.board.cellCount) return `there are only ${rules.board.cellCount} cells`;
  const fits = orbitTotals(orbits).some((total) => total >= least && isWithin(total, clues));
  return fits ? undefined : "the symmetry does not allow it";
}

function wantsNoGivens({ clues, rules }: SudokuRequest, rounds: number): boolean {
  if (clues) return clues[1] === 0;
  // On a large board, each try is far slower.
  return rounds <= Math.ceil(ROUNDS_WITHOUT_GIVENS * Math.min(1, 81 / rules.board.cellCount) ** 3);
}

/** @throws UsageError if the board lacks the symmetry, or the pattern plainly has no puzzle. */
function sudokuMaker(request: SudokuRequest): GridMaker {
  const { rules, symmetry, pattern, makesCages, makesRegions, grades } = request;
  const { cellCount } = rules.board;
  const orbits = orbitsOf(symmetry, rules.board);
  const ordered = inOneOrder(rules);
  const cutCages = makesCages ? cageCutter(rules, symmetry, grades) : undefined;
  const maxRounds = rules.isClassic ? CLASSIC_ROUNDS : Math.ceil(ROUNDS_BY_CELLS / cellCount);
  if (pattern) checkPattern(pattern, request);

  const fullGrid = (random: Random, budget: Budget, failures: number): Sudoku | undefined => {
    if (makesRegions) {
      const made = jigsawGrid(ordered, random, budget, failures);
      return made && new Sudoku(withRules(rules, { regions: made.regions }), made.digits);
    }
    const grid = rules.isClassic ? classicGrid(random) : anyGrid(ordered, random, budget, failures);
    return grid && new Sudoku(rules, grid);
  };
  const sought = pattern ? "digits for this pattern" : cutCages && "cages";
  return {
    identity: [rules.size, ordered.fields, symmetry, pattern, makesCages, makesRegions],
    cellCount,
    fill(random, budget, { rounds, failures, last }) {
      // Another puzzle lies nearer to the last one than to a new grid.
      if (pattern && last && !cutCages && rounds % ROUNDS_PER_PATTERN_GRID !== 0)
        return fitPattern(last.puzzle as Sudoku, pattern, random, budget);
      let full = fullGrid(random, budget, failures);
      if (!full) return undefined;
      if (cutCages) {
        const { rules: caged, isUnique } = cutCages(full, random, budget);
        const cells = pattern ?? (wantsNoGivens(request, rounds) ? [] : undefined);
        if (isUnique && cells)
          return { puzzle: new Sudoku(caged, keepOnly(full.givens, cells)), orbits: [] };
        if (cells?.length === 0) return undefined;
        full = new Sudoku(caged, full.givens);
      }
      if (pattern) return fitPattern(full, pattern, random, budget);
      return { puzzle: full, orbits: random.shuffled(orbits) };
    },
    clueObstacle: (clues) => clueObstacle(request, orbits, clues),
    maxNodes: cellCount <= 81 ? 1_000_000 : 10_000,
    mustBeMinimal: cellCount <= 81,
    maxRounds: cutCages ? Math.min(maxRounds, MAX_KILLER_ROUNDS) : maxRounds,
    maxFailures: pattern && !makesRegions ? MAX_PATTERN_FAILURES : undefined,
    sought: sought && `${sought} that leave one solution`,
    grades,
    fixesClues: pattern !== undefined,
    hasEveryGrade: rules.isClassic && !makesCages,
    isWorthGrading: (puzzle: Sudoku) =>
      !puzzle.rules.isClassic || grades?.[0] !== "extreme" || needsGuesses(puzzle),
  };
}

function impliedSize(options: RuleOptions, pattern: string | undefined): number {
  const { box, symbols, regions } = options;
  const usual = usualShape(options);
  if ((regions ?? pattern) === undefined || (box ?? symbols) !== undefined) return usual.size;
  const cells = regions === undefined ? patternSymbols(pattern) : Array.from(regions);
  if (usual.board) return likelyShape(cells, options).size;
  const side = Math.sqrt(cells.length);
  // A pattern that is no square is likelier a mistyped 9×9 than any other size.
  return regions !== undefined || Number.isInteger(side) ? Math.round(side) : usual.size;
}

/** @throws PuzzleError, UsageError */
function rulesOf(options: RuleOptions & MakingOptions, makesRegions: boolean): Rules {
  const { variant, box, symbols, regions } = options;
  checkReadOptions({ variant, box, symbols });
  if (regions !== undefined && typeof regions !== "string") {
    throw new UsageError("regions must be text, with one character for each cell");
  }
  const given = Object.entries(rulesIn(options) ?? {}).filter(([, value]) => value !== undefined);
  const own: RuleOptions = Object.fromEntries(
    given.map(([name, value]) => [name, checkedRule(name, value)]),
  );
  const size = options.size ?? impliedSize(own, options.pattern);
  const spec = { ...own, size, symbols: symbols === undefined ? undefined : Array.from(symbols) };
  if (!makesRegions || size < MIN_SIZE || size > MAX_SIZE) return sudokuRules(spec);
  if (boardNameOf(own)) throw new UsageError("jigsaw makes the regions of one square grid only");
  return sudokuRules({ ...spec, regions: plainRegions(size) });
}

/** Those of the grades that such a puzzle can have. @throws UsageError if that leaves none. */
function gradesOf(wanted: readonly Grade[], request: SudokuRequest): readonly Grade[] {
  const { rules, symmetry, makesCages, makesRegions } = request;
  const { size, variants } = rules;
  const { grids, regions, houses, cages, constraints } = rules.fields;
  // Nothing is known of the rules that a user brings.
  if ((grids ?? houses ?? cages ?? constraints) || (regions && !makesRegions)) return wanted;
  const variant = [makesCages && "killer", makesRegions && "jigsaw", ...variants]
    .filter(Boolean)
    .join();
  const hardest = hardestGrade({ size, variant }, symmetry);
  const grades = wanted.filter((grade) => !isHarder(grade, hardest));
  if (grades.length > 0) return grades;
  const puzzle = `${size}×${size} Sudoku${variant && ` with the variant ${variant}`}`;
  const isBound = hardest !== hardestGrade({ size, variant }, "none");
  throw new UsageError(
    `the grade ${wanted.join(" or ")} is out of reach for a ${isBound ? "symmetric " : ""}${puzzle}; its hardest is ${hardest}`,
  );
}

function makerOf(options: SudokuOptions, clues?: Bounds, grades?: readonly Grade[]): GridMaker {
  const { made, variant } = splitVariants(options.variant);
  const makesRegions = made.includes("jigsaw") && options.regions === undefined;
  const rules = rulesOf({ ...options, variant }, makesRegions);
  const obstacle = grades && stepObstacle(new Sudoku(rules, new Uint8Array(rules.board.cellCount)));
  if (obstacle) throw new UsageError(`grade does not apply: ${obstacle}`);
  const makesCages = made.includes("killer") && uncagedCells(rules).length > 0;
  const asked = options.symmetry ?? "none";
  const pattern =
    options.pattern === undefined ? undefined : patternCells(options.pattern, rules, asked);
  // A pattern settles the givens, which leaves a symmetry only the cages.
  const symmetry = pattern && !makesCages ? "none" : asked;
  const request = { rules, symmetry, makesCages, makesRegions, pattern, clues };
  return sudokuMaker({ ...request, grades: grades && gradesOf(grades, request) });
}

/** The first option that a draft under these rules does not agree with. */
function contradiction(rules: Rules, options: SudokuOptions): string | undefined {
  const { box, symbols } = options;
  const has = (name: string): boolean => {
    if (name === "killer") return uncagedCells(rules).length === 0;
    if (name === "jigsaw") return rules.fields.regions !== undefined;
    return rules.variants.some((own) => own === name);
  };
  const lacked = variantNames(options.variant ?? "").find((name) => !has(name));
  if (lacked) return `the variant ${lacked}`;
  if (box !== undefined && withRules(rules, { box }).fields.box !== rules.fields.box)
    return `${box} boxes`;
  const isOther = symbols !== undefined && symbols !== rules.symbols.join("");
  return isOther ? `the symbols ${symbols}` : undefined;
}

function draftTerms(draft: Sudoku, options: SudokuOptions): DraftTerms {
  const { rules, candidates } = draft;
  const lacked = contradiction(rules, options);
  if (lacked) throw new UsageError(`the draft does not have ${lacked}, and gets only givens`);
  const { symmetry = "none" } = options;
  const request = { rules, symmetry, makesCages: false, makesRegions: false };
  const { cellCount } = rules.board;
  return {
    symmetry,
    // Pencil marks can do the work of givens, and allow harder puzzles.
    leastClues: candidates ? 0 : leastClues(request),
    possible: candidates ? undefined : (grades) => gradesOf(grades, request),
    maxRounds: rules.isClassic ? CLASSIC_ROUNDS : Math.ceil(DRAFT_ROUNDS_BY_CELLS / cellCount),
    another: (known, random, budget) => anotherSolution(draft, known, random, budget),
  };
}

export const setting: SettingPart<SudokuOptions> = {
  options: SUDOKU_OPTIONS,
  pattern: "the givens of a Sudoku",
  maker: makerOf,
  draftTerms,
  ruleOptionsOf: ({ rules }: Sudoku) => ({ size: rules.size, ...rules.fields }),
};

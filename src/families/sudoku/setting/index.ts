// What the options of `generate` ask of a Sudoku: the rules it is given, and those it is to make.
import { PuzzleError, UsageError } from "../../../core/errors.js";
import { type Grade, GRADES } from "../../../core/ratings.js";
import { stepObstacle } from "../../../logic/family.js";
import { checkReadOptions } from "../../../read/options.js";
import { checkedRule } from "../../../read/puzzle/rules.js";
import { likelyShape, usualShape } from "../../../read/puzzle/shape.js";
import type { Bounds, GenerateOptions } from "../../../setting/generate/options.js";
import type { GridMaker, SettingPart } from "../../../setting/parts.js";
import { orbitsOf, type Symmetry } from "../../../setting/symmetry.js";
import { RULE_FIELDS, rulesIn } from "../../fields.js";
import { MAX_SIZE, MIN_SIZE, type Rules, sudokuRules } from "../rules.js";
import { Sudoku } from "../sudoku.js";
import { boardNameOf, MADE_VARIANTS, variantNames, VARIANTS } from "../variants.js";
import { hardestGrade } from "./grades.js";
import { plainRegions } from "./jigsaw.js";
import { uncagedCells } from "./killer.js";
import { sudokuMaker, type SudokuRequest } from "./maker.js";
import { patternCells, patternSymbols } from "./pattern.js";

/** Parts the variants that are to be made from those that are rules. @throws UsageError */
export function splitVariants(text: string | undefined): { made: string[]; variant?: string } {
  if (typeof text !== "string") return { made: [], variant: text };
  const names = variantNames(text);
  const known: string[] = [...MADE_VARIANTS, ...VARIANTS];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new UsageError(`"${unknown}" is not a variant; use ${known.join(", ")}`);
  const made: string[] = MADE_VARIANTS.filter((name) => names.includes(name));
  return { made, variant: names.filter((name) => !made.includes(name)).join() || undefined };
}

function impliedSize(options: GenerateOptions, pattern: string | undefined): number {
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
function checkedRules(options: GenerateOptions, makesRegions: boolean): Rules {
  const { variant, box, symbols, regions } = options;
  checkReadOptions({ variant, box, symbols });
  if (regions !== undefined && typeof regions !== "string") {
    throw new UsageError("regions must be text, with one character for each cell");
  }
  const given = Object.entries(rulesIn(options) ?? {}).filter(([, value]) => value !== undefined);
  const own: GenerateOptions = Object.fromEntries(
    given.map(([name, value]) => [name, checkedRule(name, value)]),
  );
  const size = options.size ?? impliedSize(own, options.pattern);
  const spec = { ...own, size, symbols: symbols === undefined ? undefined : Array.from(symbols) };
  if (!makesRegions || size < MIN_SIZE || size > MAX_SIZE) return sudokuRules(spec);
  if (boardNameOf(own)) throw new UsageError("jigsaw makes the regions of one square grid only");
  return sudokuRules({ ...spec, regions: plainRegions(size) });
}

function rulesOf(options: GenerateOptions, makesRegions: boolean): Rules {
  try {
    const rules = checkedRules(options, makesRegions);
    const obstacle =
      options.grade && stepObstacle(new Sudoku(rules, new Uint8Array(rules.board.cellCount)));
    if (obstacle) throw new UsageError(`grade does not apply: ${obstacle}`);
    return rules;
  } catch (error) {
    throw error instanceof PuzzleError ? new UsageError(error.message) : error;
  }
}

/** @throws UsageError if the pattern is malformed, or lacks the symmetry. */
function patternOf(pattern: string, rules: Rules, symmetry: Symmetry): number[] {
  const cells = patternCells(pattern, rules);
  const broken = orbitsOf(symmetry, rules.board).find(
    (orbit) => new Set(orbit.map((cell) => cells.includes(cell))).size > 1,
  );
  if (!broken) return cells;
  const names = broken.map((cell) => rules.board.cellName(cell)).join(", ");
  throw new UsageError(`the pattern lacks the symmetry ${symmetry}, at ${names}`);
}

/** Those of the grades that such a puzzle can have. @throws UsageError if that leaves none. */
function gradesOf(wanted: readonly Grade[], request: SudokuRequest): readonly Grade[] {
  const { rules, makesCages, makesRegions } = request;
  const { size, variants } = rules;
  const { grids, regions, houses, cages, constraints } = rules.fields;
  // Nothing is known of the rules that a user brings.
  if ((grids ?? houses ?? cages ?? constraints) || (regions && !makesRegions)) return wanted;
  const variant = [makesCages && "killer", makesRegions && "jigsaw", ...variants]
    .filter(Boolean)
    .join();
  const hardest = hardestGrade({ size, variant });
  const grades = wanted.filter((grade) => GRADES.indexOf(grade) <= GRADES.indexOf(hardest));
  if (grades.length > 0) return grades;
  const puzzle = `${size}×${size} Sudoku${variant && ` with the variant ${variant}`}`;
  throw new UsageError(
    `the grade ${wanted.join(" or ")} is out of reach for a ${puzzle}; its hardest is ${hardest}`,
  );
}

function makerOf(
  options: GenerateOptions,
  clues: Bounds | undefined,
  grades: readonly Grade[] | undefined,
): GridMaker {
  const { made, variant } = splitVariants(options.variant);
  const makesRegions = made.includes("jigsaw") && options.regions === undefined;
  const rules = rulesOf({ ...options, variant }, makesRegions);
  const makesCages = made.includes("killer") && uncagedCells(rules).length > 0;
  const asked = options.symmetry ?? "none";
  const pattern =
    options.pattern === undefined ? undefined : patternOf(options.pattern, rules, asked);
  // A pattern settles the givens, which leaves a symmetry only the cages.
  const symmetry = pattern && !makesCages ? "none" : asked;
  const request = { rules, symmetry, makesCages, makesRegions, pattern, clues };
  return sudokuMaker({ ...request, grades: grades && gradesOf(grades, request) });
}

export const setting: SettingPart = {
  options: RULE_FIELDS,
  pattern: "the givens of a Sudoku",
  maker: makerOf,
  ruleOptionsOf: ({ rules }: Sudoku) => ({ kind: "sudoku", size: rules.size, ...rules.fields }),
};

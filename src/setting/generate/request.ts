// What `generate` is asked for, checked.
import type { BudgetOptions } from "../../core/budget.js";
import { PuzzleError, UsageError } from "../../core/errors.js";
import { BUDGET_OPTIONS, type Intersection, oneOf, type OptionTable } from "../../core/options.js";
import { streamNamed } from "../../core/random.js";
import { type Grade, GRADES } from "../../core/ratings.js";
import parts from "../../families/generated/setting.js";
import type { GridPuzzle, Puzzle } from "../../families/index.js";
import { splitVariants } from "../../families/sudoku/variants.js";
import { stepObstacle } from "../../logic/family.js";
import type { GridMaker, SettingPart } from "../parts.js";
import { draftMaker } from "./draft-maker.js";
import { type Bounds, boundsOf, describeBounds, MAKING_OPTIONS } from "./options.js";
import { type DraftReading, type GivenDraft, readDraft } from "./read-draft.js";

type Kind = keyof typeof parts;

const PARTS: Readonly<Record<Kind, SettingPart>> = parts;
const KINDS = Object.keys(parts) as Kind[];

export const GENERATE_OPTIONS: OptionTable = Object.assign(
  { kind: oneOf("kind", KINDS, `default: ${KINDS[0]}`), ...MAKING_OPTIONS },
  ...KINDS.map((kind) => PARTS[kind].options),
  BUDGET_OPTIONS,
);

export type GenerateOptions = BudgetOptions & { readonly kind?: Kind } & Intersection<
    Parameters<(typeof parts)[Kind]["maker"]>[0]
  >;

export interface GenerateRequest {
  readonly kind: Kind;
  readonly maker: GridMaker;
  readonly clues: Bounds;
  readonly grades?: readonly Grade[];
  /** Of random numbers. Each request has its own, so that one seed gives them unrelated puzzles. */
  readonly stream: number;
}

/** By default the last kind that has an option of its own given, or else the first. */
function kindOf(options: GenerateOptions): Kind {
  const used = (kind: Kind): string | undefined =>
    Object.keys(PARTS[kind].options).find(
      (name) => options[name as keyof GenerateOptions] !== undefined,
    );
  const stated = options.kind ?? KINDS.findLast(used);
  if (options.pattern !== undefined && !stated) {
    const meanings = KINDS.map((kind) => PARTS[kind].pattern).join(" or ");
    throw new UsageError(`a pattern is ${meanings}; give the kind, ${KINDS.join(" or ")}`);
  }
  const kind = stated ?? KINDS[0];
  const stray = KINDS.map((other) => other !== kind && used(other)).find(Boolean);
  if (stray) throw new UsageError(`${stray} does not go with the kind ${kind}`);
  return kind;
}

/** What these options would settle, a draft has settled already. */
const NOT_WITH_DRAFT = [
  "pattern",
  "regions",
  "houses",
  "grids",
  "cages",
  "constraints",
  "black",
  "loneCells",
] as const;

/** How the options say to read a draft. @throws UsageError if one does not go with it. */
function draftReading(options: GenerateOptions): DraftReading {
  const stray = NOT_WITH_DRAFT.find((name) => options[name] !== undefined);
  if (stray)
    throw new UsageError(`${stray} does not go with a draft, which brings its own cells and rules`);
  const { kind, box, symbols } = options;
  return { kind, variant: splitVariants(options.variant).variant, box, symbols };
}

function draftOf(options: GenerateOptions): GivenDraft | undefined {
  if (options.draft === undefined) return undefined;
  const draft = readDraft(options.draft, draftReading(options));
  const { size } = draft.puzzle;
  if ((options.size ?? size) === size) return draft;
  throw new UsageError(`the draft has the size ${size}, not ${options.size}`);
}

/** @throws UsageError if an option is wrong, or the request plainly cannot be met. */
export function requestOf(options: GenerateOptions): GenerateRequest {
  const draft = draftOf(options);
  const kind = draft?.puzzle.kind ?? kindOf(options);
  const bounds = boundsOf("clues", options.clues);
  const wanted = options.grade && GRADES.filter((name) => [options.grade].flat().includes(name));
  let maker: GridMaker;
  try {
    maker = draft
      ? draftMaker(draft, PARTS[kind].draftTerms(draft.puzzle, options), wanted)
      : PARTS[kind].maker(options, bounds, wanted);
  } catch (error) {
    throw error instanceof PuzzleError ? new UsageError(error.message) : error;
  }
  const clues = bounds ?? [0, Infinity];
  const obstacle = bounds && maker.clueObstacle(bounds);
  if (obstacle) throw new UsageError(`no puzzle has ${describeBounds(clues)} clues: ${obstacle}`);
  const grades = maker.grades ?? wanted;
  const limits = maker.fixesClues ? [] : clues.map((bound) => Math.min(bound, maker.cellCount));
  const stream = streamNamed(JSON.stringify([kind, maker.identity, limits, grades ?? GRADES]));
  return { kind, maker, clues, grades, stream };
}

/** The grades that may be asked of a draft, by its rules. Its givens may still rule some out. */
export function draftGrades(draft: GridPuzzle): readonly Grade[] {
  if (stepObstacle(draft) !== undefined) return [];
  return PARTS[draft.kind].draftTerms(draft, {}).possible?.(GRADES) ?? GRADES;
}

/** The options that make new puzzles under this one's rules, if its family takes such options. */
export function ruleOptionsOf(puzzle: Puzzle): GenerateOptions | undefined {
  const kind = puzzle.kind as Kind;
  const options = PARTS[kind]?.ruleOptionsOf?.(puzzle);
  return options && { kind, ...options };
}

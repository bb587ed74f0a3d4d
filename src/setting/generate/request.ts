// What `generate` is asked for, checked.
import { PuzzleError, UsageError } from "../../core/errors.js";
import {
  checkFlag,
  checkKnown,
  checkOneOf,
  checkPositive,
  checkWhole,
} from "../../core/options.js";
import { streamNamed } from "../../core/random.js";
import { type Grade, GRADES } from "../../core/ratings.js";
import parts from "../../families/generated/setting.js";
import type { Puzzle } from "../../families/index.js";
import type { GridMaker, SettingPart } from "../parts.js";
import { SYMMETRIES } from "../symmetry.js";
import { type Bounds, boundsOf, describeBounds, type GenerateOptions } from "./options.js";

export type { GenerateOptions };

type Kind = keyof typeof parts;

const PARTS: Readonly<Record<Kind, SettingPart>> = parts;
/** As a constant, this would keep the generators in every bundle. */
const allKinds = (): Kind[] => Object.keys(parts) as Kind[];

export interface GenerateRequest {
  readonly kind: Kind;
  readonly maker: GridMaker;
  readonly clues: Bounds;
  readonly grades?: readonly Grade[];
  /** Of random numbers. Each request has its own, so that one seed gives them unrelated puzzles. */
  readonly stream: number;
}

const COMMON = [
  "kind",
  "seed",
  "size",
  "symmetry",
  "grade",
  "clues",
  "pattern",
  "maxNodes",
  "timeoutMs",
];

/** By default the last kind that has an option of its own given, or else the first. */
function kindOf(options: GenerateOptions): Kind {
  const kinds = allKinds();
  checkOneOf("kind", options.kind, kinds);
  const used = (kind: Kind): string | undefined =>
    PARTS[kind].options.find((name) => options[name] !== undefined);
  const stated = options.kind ?? kinds.findLast(used);
  if (options.pattern !== undefined && !stated) {
    const meanings = kinds.map((kind) => PARTS[kind].pattern).join(" or ");
    throw new UsageError(`a pattern is ${meanings}; give the kind, ${kinds.join(" or ")}`);
  }
  const kind = stated ?? kinds[0];
  const stray = kinds.map((other) => other !== kind && used(other)).find(Boolean);
  if (stray) throw new UsageError(`${stray} does not go with the kind ${kind}`);
  return kind;
}

function gradesOf({ grade }: GenerateOptions): Grade[] | undefined {
  if (grade === undefined) return undefined;
  const wanted = [grade].flat();
  if (wanted.length === 0) throw new UsageError("grade must name at least one grade");
  for (const name of wanted) checkOneOf("grade", name ?? null, GRADES);
  return GRADES.filter((name) => wanted.includes(name));
}

/** @throws UsageError if an option is wrong, or the request plainly cannot be met. */
export function requestOf(options: GenerateOptions): GenerateRequest {
  checkKnown(options, [...COMMON, ...allKinds().flatMap((kind) => PARTS[kind].options)]);
  checkWhole("seed", options.seed, 0);
  checkWhole("size", options.size);
  checkWhole("maxNodes", options.maxNodes);
  checkPositive("timeoutMs", options.timeoutMs);
  checkOneOf("symmetry", options.symmetry, SYMMETRIES);
  checkFlag("loneCells", options.loneCells);
  const kind = kindOf(options);
  const bounds = boundsOf("clues", options.clues);
  const wanted = gradesOf(options);
  let maker: GridMaker;
  try {
    maker = PARTS[kind].maker(options, bounds, wanted);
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

/** The options that make new puzzles under this one's rules, if its family takes such options. */
export function ruleOptionsOf(puzzle: Puzzle): GenerateOptions | undefined {
  return PARTS[puzzle.kind as Kind]?.ruleOptionsOf?.(puzzle);
}

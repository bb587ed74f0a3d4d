// The rules that have a name and no cells.
import { PuzzleError, UsageError } from "../../core/errors.js";

/** The top left cells of each board's 9×9 grids. */
export const NAMED_GRIDS = {
  samurai: "r1c1 r1c13 r7c7 r13c1 r13c13",
  butterfly: "r1c1 r1c4 r4c1 r4c4",
  windmill: "r1c4 r4c13 r7c7 r10c1 r13c10",
  sohei: "r1c7 r7c1 r7c13 r13c7",
  gattai8: "r1c1 r1c13 r1c25 r7c7 r7c19 r13c1 r13c13 r13c25",
  shogun: "r1c1 r1c13 r1c25 r1c37 r7c7 r7c19 r7c31 r13c1 r13c13 r13c25 r13c37",
  sumo: "r1c1 r1c13 r1c25 r7c7 r7c19 r13c1 r13c13 r13c25 r19c7 r19c19 r25c1 r25c13 r25c25",
} as const;

export const BOARDS = [
  ...(Object.keys(NAMED_GRIDS) as (keyof typeof NAMED_GRIDS)[]),
  "roxdoku",
  "cube",
] as const;

export function isBoard(name: string): boolean {
  return (BOARDS as readonly string[]).includes(name);
}

/** Results list a puzzle's variants in this order. */
export const VARIANTS = [
  "x",
  "windoku",
  "disjoint",
  "latin",
  ...BOARDS,
  "anti-knight",
  "anti-king",
  "non-consecutive",
] as const;
export type Variant = (typeof VARIANTS)[number];

/** Only `generate` takes these. It makes cages or regions, and those are what a result carries. */
export const MADE_VARIANTS = ["killer", "jigsaw"] as const;

/** A third name and any after it are left to run time, since such lists run to thousands. */
type Joined<Name extends string> = Name | `${Name},${Name}` | `${Name},${Name},${string}`;
export type Variants = Joined<Variant>;
export type GenerateVariants = Joined<Variant | (typeof MADE_VARIANTS)[number]>;

export function variantNames(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[\s,+]+/)
    .filter(Boolean);
}

/** Reading one record asks several times, and a file's records mostly agree. */
let last: { readonly text: string; readonly variants: readonly Variant[] } | undefined;

export function parseVariants(text: string = ""): readonly Variant[] {
  if (last?.text === text) return last.variants;
  const names = variantNames(text);
  const unknown = names.find((name) => !VARIANTS.includes(name as Variant));
  if (unknown !== undefined) {
    throw new PuzzleError(`"${unknown}" is not a variant; use ${VARIANTS.join(", ")}`);
  }
  last = { text, variants: VARIANTS.filter((variant) => names.includes(variant)) };
  return last.variants;
}

/**
 * What `boardOf` takes: a board's name, the top left cells of its grids with spaces between them,
 * or nothing for one square grid.
 * @throws PuzzleError if the rules give two boards.
 */
export function boardNameOf(rules: {
  readonly variant?: string;
  readonly grids?: readonly string[];
}): string | undefined {
  const { variant, grids } = rules;
  if (!variant && !grids) return undefined;
  const [first, second] = parseVariants(variant).filter(isBoard);
  if (first && (second || grids?.length)) {
    throw new PuzzleError(`${first} and ${second ?? '"grids"'} are two boards; give only one`);
  }
  const stray = grids?.findIndex((name) => !/^r[1-9]\d*c[1-9]\d*$/i.test(name)) ?? -1;
  if (stray < 0) return first ?? (grids?.join(" ") || undefined);
  throw new PuzzleError(`grid ${stray + 1}: "${grids![stray]}" is not a cell such as r1c1`);
}

/** Parts the variants that are to be made from those that are rules. @throws UsageError */
export function splitVariants(text: string | undefined): { made: string[]; variant?: Variants } {
  if (text === undefined) return { made: [] };
  const names = variantNames(text);
  const known: string[] = [...MADE_VARIANTS, ...VARIANTS];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new UsageError(`"${unknown}" is not a variant; use ${known.join(", ")}`);
  const made: string[] = MADE_VARIANTS.filter((name) => names.includes(name));
  const others = names.filter((name) => !made.includes(name));
  return { made, variant: (others.join() || undefined) as Variants | undefined };
}

// The comments that open a CNF file, which state a puzzle by way of its family's part. Each is
// `c KEY VALUE`, and `c + ` carries on a long one.
import { CoverdanceError, PuzzleError, UsageError } from "../core/errors.js";
import type { PuzzleFields } from "../families/fields.js";
import parts from "../families/generated/proof.js";
import { familyOf, isKind, type Kind, type Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import { type FamilyProof, isText, shaped } from "./family.js";

export const PROOFS: Partial<Record<Kind, FamilyProof<Puzzle, object>>> = parts;

/** @throws UsageError if the family has no such part. */
export function proofOf({ kind }: Puzzle): FamilyProof<Puzzle, object> {
  if (PROOFS[kind]) return PROOFS[kind];
  throw new UsageError(`CNF and proofs do not apply to ${familyOf(kind).title}`);
}

/** A line that reads as another puzzle would let a proof pass for that one's, so it is not shown. */
export function shownFields(puzzle: Puzzle): PuzzleFields<Kind> {
  const { kind } = puzzle;
  return proofOf(puzzle).fitsLine?.(puzzle) ? { ...puzzle.fields(), kind } : { kind };
}

/** How every proof begins, whatever its version. */
export const PROOF_SIGNATURE = "c coverdance proof format ";
/** All are read, and the last is written. */
const FORMAT_VERSIONS = ["1", "2"];

/** A claim's place in this list is the number of solutions that it states. */
const CLAIMS = ["none", "unique", "multiple"] as const;
export type Claim = (typeof CLAIMS)[number];

/** Some checkers read a comment into a buffer of fixed size. */
const COMMENT_PIECES = /.{1,4000}/gsu;
/** JSON escapes the other controls by itself. */
const CONTROLS = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;
/** drat-trim takes `cnf` and a number for the `p` line, even in a comment. This finds the `f`. */
const FALSE_P_LINE = /(?<=cn)f(?=[ \d+-])/g;

/** A proof does not hold. The message names the place and the cause. */
export class ProofError extends Error {}

/** Where a puzzle's record began. */
export interface Origin {
  readonly file?: string;
  readonly line: number;
}

export interface Header {
  readonly puzzle: Puzzle;
  readonly claim: Claim;
  readonly solutions: readonly Solution[];
}

function comment(key: string, value: unknown): string {
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = JSON.stringify(value).replace(CONTROLS, escape).replace(FALSE_P_LINE, escape);
  return `c ${key} ${json.match(COMMENT_PIECES)!.join("\nc + ")}\n`;
}

export function puzzleComments(puzzle: Puzzle, { file, line }: Origin): string {
  const statement = { kind: puzzle.kind, ...proofOf(puzzle).state(puzzle) };
  return comment("source", { file, line }) + comment("puzzle", statement);
}

export function writeHeader(
  puzzle: Puzzle,
  solutions: readonly Solution[],
  origin: Origin,
): string {
  return [
    `${PROOF_SIGNATURE}${FORMAT_VERSIONS.at(-1)}\n`,
    puzzleComments(puzzle, origin),
    `c claim ${CLAIMS[solutions.length]}\n`,
    ...solutions.map((solution) => comment("solution", puzzle.write(solution))),
  ].join("");
}

function checkVersion(firstLine: string): void {
  if (!firstLine.startsWith(PROOF_SIGNATURE)) {
    throw new ProofError("it does not begin as a coverdance proof does");
  }
  const version = firstLine.slice(PROOF_SIGNATURE.length);
  if (FORMAT_VERSIONS.includes(version)) return;
  throw new ProofError(
    `its format is version ${version.slice(0, 20)}, but this coverdance reads versions ${FORMAT_VERSIONS.join(" and ")}`,
  );
}

function parseJson(key: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ProofError(`the stated ${key} is not JSON`);
  }
}

/** @throws PuzzleError, or InputError past a limit. */
export function puzzleOf(statement: unknown): Puzzle {
  const { kind } = Object(statement) as { kind?: unknown };
  const part = isKind(kind) && PROOFS[kind];
  if (part && shaped({ kind: isText, ...part.fields })(statement))
    return part.read(statement as object);
  throw new PuzzleError("it has a field that is missing, unknown or of the wrong type");
}

function statedPuzzle(text: string): Puzzle {
  try {
    return puzzleOf(parseJson("puzzle", text));
  } catch (error) {
    if (!(error instanceof CoverdanceError)) throw error;
    throw new ProofError(`the stated puzzle is invalid: ${error.message}`);
  }
}

/** @throws ProofError */
export function readHeader(comments: string): Header {
  const [first, ...lines] = comments.replaceAll("\nc + ", "").trimEnd().split("\n");
  checkVersion(first);
  const keys = lines.map((line) => line.split(" ", 2)[1]);
  if (!/^source puzzle claim( solution)*$/.test(keys.join(" "))) {
    throw new ProofError(
      "its header must give the source, the puzzle, the claim and any solutions",
    );
  }
  const [, statement, claim, ...written] = lines.map((line, i) => line.slice(keys[i].length + 3));
  const puzzle = statedPuzzle(statement);
  if (written.length >= CLAIMS.length || claim !== CLAIMS[written.length]) {
    const stated = `${written.length} stated solution${written.length === 1 ? "" : "s"}`;
    throw new ProofError(`the claim "${claim.slice(0, 20)}" does not go with ${stated}`);
  }
  const solutions = written.map((text, i) => {
    const solution = proofOf(puzzle).readSolution(puzzle, parseJson("solution", text));
    if (solution) return solution;
    throw new ProofError(`solution ${i + 1} is not in the puzzle's form`);
  });
  return { puzzle, claim: CLAIMS[written.length], solutions };
}

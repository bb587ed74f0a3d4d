// Whether a proof holds. Nothing that this file imports searches or runs an engine.
import { InputError } from "../core/errors.js";
import type { Puzzle } from "../families/index.js";
import { checkSteps } from "./check-steps.js";
import { formulaOf } from "./formula.js";
import { type Claim, type Header, readHeader } from "./header.js";
import { ProofError, TooLarge } from "./limits.js";
import { proofOf } from "./statement.js";

export type ProofPart = "cnf" | "drat";

export interface Ruling {
  /** Both are absent if the header cannot be read. */
  readonly puzzle?: Puzzle;
  readonly claim?: Claim;
  /** Absent if the proof holds. */
  readonly fault?: { readonly part: ProofPart; readonly reason: string };
}

const SHOWN_CHARACTERS = 40;

function checkSolutions({ puzzle, solutions }: Header): void {
  const wrong = solutions.findIndex((solution) => !puzzle.accepts(solution));
  if (wrong >= 0) throw new ProofError(`solution ${wrong + 1} breaks the rules or the givens`);
  if (new Set(solutions.map(String)).size < solutions.length) {
    throw new ProofError("the two solutions are the same");
  }
}

/** The line that begins at `start`, for a message. */
function quoted(text: string, start: number): string {
  if (start >= text.length) return "nothing more";
  const [line] = text.slice(start, start + SHOWN_CHARACTERS + 1).split("\n");
  return `"${line.length > SHOWN_CHARACTERS ? `${line.slice(0, SHOWN_CHARACTERS)}…` : line}"`;
}

function checkSame(cnf: string, rebuilt: string): void {
  if (cnf === rebuilt) return;
  let [line, start] = [1, 0];
  for (let i = 0; cnf[i] === rebuilt[i]; i++) {
    if (cnf[i] === "\n") [line, start] = [line + 1, i + 1];
  }
  throw new ProofError(
    `line ${line}: it has ${quoted(cnf, start)} where the stated puzzle and solutions give ${quoted(rebuilt, start)}`,
  );
}

/** `read` gives a file's text, or throws a ProofError. A claim of `multiple` needs no DRAT. */
export function verifyProof(read: (part: ProofPart) => string): Ruling {
  let part: ProofPart = "cnf";
  let header: Header | undefined;
  try {
    const cnf = `${read(part).replaceAll("\r\n", "\n").trimEnd()}\n`;
    const comments = cnf.slice(0, cnf.search(/\n(?!c )/) + 1);
    header = readHeader(comments);
    checkSolutions(header);
    const formula = formulaOf(proofOf(header.puzzle).matrix(header.puzzle), header.solutions);
    checkSame(cnf, comments + formula.text);
    if (header.claim !== "multiple") checkSteps(formula, read((part = "drat")));
    return header;
  } catch (error) {
    const isPastLimit = error instanceof TooLarge || error instanceof InputError;
    if (!(error instanceof ProofError || isPastLimit)) throw error;
    return { ...header, fault: { part, reason: error.message } };
  }
}

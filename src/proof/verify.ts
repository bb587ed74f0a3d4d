// Whether a proof holds. Nothing that this file imports searches or runs an engine.
import { InputError } from "../core/errors.js";
import type { Puzzle } from "../families/index.js";
import { type Cnf, formulaOf, TooLarge } from "./formula.js";
import { type Claim, type Header, ProofError, proofOf, readHeader } from "./header.js";
import { type HeldClause, Propagator } from "./propagator.js";

type ProofPart = "cnf" | "drat";

export interface Ruling {
  /** Both are absent if the header cannot be read. */
  readonly puzzle?: Puzzle;
  readonly claim?: Claim;
  /** Absent if the proof holds. */
  readonly fault?: { readonly part: ProofPart; readonly reason: string };
}

const SHOWN_CHARACTERS = 40;
const LITERAL = /^-?[1-9]\d*$/;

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

/**
 * Checks a DRAT proof in which every step is RUP, and only earlier steps are deleted.
 * @throws ProofError unless the steps show that the formula has no model.
 */
export function checkSteps(formula: Cnf, drat: string): void {
  const propagator = new Propagator(formula);
  const steps = new Map<string, HeldClause[]>();
  let hasEnded = false;
  for (let start = 0, number = 1; start < drat.length; number++) {
    const end = drat.indexOf("\n", start) + 1 || drat.length;
    const words = drat.slice(start, end).match(/\S+/g);
    start = end;
    if (!words) continue;
    const fault = (cause: string): ProofError => new ProofError(`line ${number}: ${cause}`);
    if (hasEnded) throw fault("the proof goes on after the empty clause");
    const isDeletion = words[0] === "d";
    const literals = words.slice(Number(isDeletion), -1);
    if (words.at(-1) !== "0" || !literals.every((word) => LITERAL.test(word)))
      throw fault("this is not a clause that ends in 0");
    // Sorted, and with no literal twice, so that equal clauses look alike.
    const clause = [...new Set(literals.map(Number))].sort((a, b) => a - b);
    const stranger = clause.find((literal) => Math.abs(literal) > formula.variables);
    if (stranger !== undefined) throw fault(`the CNF has no variable ${Math.abs(stranger)}`);

    const key = clause.join();
    const copies = steps.get(key) ?? [];
    if (isDeletion) {
      if (copies.length === 0) throw fault("this deletes a clause that is not a step of the proof");
      copies.pop()!.length = 0;
    } else {
      if (!propagator.implies(clause)) throw fault("this step does not follow by unit propagation");
      copies.push(propagator.add(clause));
      hasEnded = clause.length === 0;
    }
    if (copies.length > 0) steps.set(key, copies);
    else steps.delete(key);
  }
  if (!hasEnded) throw new ProofError("the proof stops before the empty clause");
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

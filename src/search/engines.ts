// Which engine takes which puzzle.
import { UsageError } from "../core/errors.js";
import { bitsetFits, bitsetWins, openBitset } from "../engine/bitset/index.js";
import { openDlx } from "../engine/dlx/index.js";
import { openLanes } from "../engine/lanes/index.js";
import { openStr8ts } from "../engine/str8ts/index.js";
import type { Search } from "../engine/search.js";
import type { Puzzle } from "../puzzles/index.js";
import type { Str8ts } from "../puzzles/str8ts/str8ts.js";
import type { Sudoku } from "../puzzles/sudoku/sudoku.js";
import type { EngineChoice } from "./options.js";

export type EngineName = "dlx" | "lanes" | "lines" | "bitset";

interface Engine {
  open(puzzle: Puzzle, shared: boolean): Search;
  /** Nodes in one leg of an unshared search: some tens of milliseconds' worth. */
  readonly legNodes: number;
}

export const ENGINES: Readonly<Record<EngineName, Engine>> = {
  dlx: { open: (puzzle) => openDlx(puzzle.encode()), legNodes: 2 ** 18 },
  bitset: { open: (puzzle) => openBitset(puzzle.encode()), legNodes: 2 ** 20 },
  lanes: { open: (puzzle, shared) => openLanes(puzzle as Sudoku, shared), legNodes: 2 ** 13 },
  lines: { open: (puzzle) => openStr8ts(puzzle as Str8ts), legNodes: 2 ** 14 },
};

export function fitsLanes(puzzle: Puzzle): puzzle is Sudoku {
  return puzzle.kind === "sudoku" && puzzle.rules.isClassic;
}

function familyEngine(puzzle: Puzzle): EngineName | undefined {
  if (puzzle.kind === "str8ts") return "lines";
  return fitsLanes(puzzle) ? "lanes" : undefined;
}

function bitsEngine(puzzle: Puzzle, askedBy: string): EngineName {
  const engine = familyEngine(puzzle);
  if (engine) return engine;
  if (bitsetFits(puzzle.encode().problem)) return "bitset";
  throw new UsageError(
    `${askedBy} needs a bit-parallel engine, but only Dancing Links fits this puzzle; leave it out`,
  );
}

export function chooseEngine(puzzle: Puzzle, choice: EngineChoice = "auto"): EngineName {
  if (choice === "dlx") return "dlx";
  if (choice === "bits") return bitsEngine(puzzle, "--engine bits");
  const suitsBitsets = puzzle.kind === "cover" && bitsetWins(puzzle.problem);
  return familyEngine(puzzle) ?? (suitsBitsets ? "bitset" : "dlx");
}

/** The engine that checks this one. The two share no search code. */
export function otherEngine(puzzle: Puzzle, engine: EngineName): EngineName {
  return engine === "dlx" ? bitsEngine(puzzle, "--cross-check") : "dlx";
}

// The table of engines. src/search/attempts.ts chooses among them.
import type { EngineName } from "../core/result.js";
import type { Puzzle } from "../families/index.js";
import { bands } from "./bands/index.js";
import { bitset } from "./bitset/index.js";
import { dlx } from "./dlx/index.js";
import { lanes } from "./lanes/index.js";
import { learn } from "./learn/index.js";
import { linear } from "./linear/index.js";
import { masks } from "./masks/index.js";
import { single } from "./single.js";
import { str8ts } from "./str8ts/index.js";
import { sweep } from "./sweep/index.js";

export const ENGINES = {
  dlx,
  bitset,
  lanes,
  str8ts,
  bands,
  sweep,
  learn,
  single,
  masks,
  linear,
} satisfies Record<EngineName, unknown>;

export function fits(engine: EngineName, puzzle: Puzzle): boolean {
  return ENGINES[engine].obstacle(puzzle) === undefined;
}

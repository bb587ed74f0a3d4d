import { UsageError } from "../core/errors.js";
import {
  BUDGET_OPTIONS,
  checkWhole,
  inGroup,
  oneOf,
  type Option,
  type OptionsOf,
  toggle,
  whole,
} from "../core/options.js";
import { ENGINE_NAMES } from "../core/result.js";

export const ENGINE_CHOICES = ["auto", ...ENGINE_NAMES] as const;
export type EngineChoice = (typeof ENGINE_CHOICES)[number];

/** The library has indexes from 0. The flag has numbers from 1, parted by commas or as in a solution. */
function optionList(help: string): Option<readonly number[]> {
  return {
    help,
    argument: "numbers",
    check(name, value) {
      if (!Array.isArray(value)) throw new UsageError(`${name} must be a list of whole numbers`);
      for (const [i, index] of value.entries()) checkWhole(`${name}[${i}]`, index ?? null, 0);
    },
    parse(text, earlier = []) {
      const words = text.trim().split(/\s*[\s,]\s*/);
      if (words.every((word) => /^[1-9]\d{0,14}$/.test(word)))
        return [...earlier, ...words.map((word) => Number(word) - 1)];
      throw new UsageError("Give option numbers from 1, such as 3,8.");
    },
    spell: (indexes) => indexes.map((index) => index + 1).join(),
  };
}

const engine: Option<EngineChoice> = {
  ...oneOf("name", ENGINE_CHOICES, "auto picks the fastest that fits"),
  usual: "auto",
};

export const ENGINE_OPTIONS = inGroup("Search:", {
  ...BUDGET_OPTIONS,
  engine,
  crossCheck: toggle("find each answer in two ways, and fail if they disagree"),
});

/** For the commands whose results come straight from a search. */
export const SEARCH_OPTIONS = inGroup("Search:", {
  ...ENGINE_OPTIONS,
  stats: toggle("add the engine that answered, and its nodes, to each result"),
  /** For exact cover: options that every solution must hold, by their index from 0. */
  take: optionList("exact cover: options that every solution must hold"),
  /** For exact cover: options that no solution may hold. */
  forbid: optionList("exact cover: options that no solution may hold"),
});

export const distinct = toggle("packing: leave out the turns and reflections of each solution");

export const SOLVE_OPTIONS = {
  all: toggle("print every solution as it is found"),
  limit: whole(1, "print at most this many for each puzzle"),
  seed: whole(0, "print a solution that varies with this"),
  distinct,
  cheapest: toggle("exact cover: print a solution of least total cost"),
  items: toggle("exact cover: print the items of each chosen option"),
  ...SEARCH_OPTIONS,
};

export type SearchOptions = OptionsOf<typeof SEARCH_OPTIONS>;
export type SolveOptions = OptionsOf<typeof SOLVE_OPTIONS>;

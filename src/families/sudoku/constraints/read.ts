// Checks a puzzle's constraints against its board, and turns them into conditions.
import { PuzzleError } from "../../../core/errors.js";
import type { Constraint as Written, ConstraintFields } from "../../fields.js";
import type { Group } from "../../grid.js";
import { type Board, namedCells } from "../board.js";
import { type Condition, MAX_WEIGHT, TooManyStates, weightOf } from "../conditions.js";
import type { Variant } from "../variants.js";
import { cage } from "./cage.js";
import type { Clue, ConstraintType, Field } from "./constraint.js";
import { CONSTRAINT_TYPES } from "./index.js";
import { MOVE_RULES } from "./moves.js";

/** Fields that any constraint may have, and that mean nothing to us. */
export const REMARK_KEYS = /^(id|name|label|note|colou?r)$/i;

export interface Constraint extends Group {
  readonly type: ConstraintType;
  readonly clue: Clue<Omit<ConstraintFields, "type" | "cells">>;
}

/** What every clue of a puzzle knows. */
export type ClueSetting = Omit<Clue, "cells">;

export function clueSetting(size: number, board: Board, houses: readonly Group[]): ClueSetting {
  const housesAt = board.places.map((): Group[] => []);
  for (const house of houses) for (const cell of house.cells) housesAt[cell].push(house);
  const shareHouse = (a: number, b: number): boolean =>
    housesAt[a].some((house) => housesAt[b].includes(house));
  return {
    size,
    board,
    areApart: (cells) =>
      cells.length <= size &&
      cells.every((cell, i) => cells.slice(0, i).every((other) => shareHouse(cell, other))),
    boxOf: (cell) => housesAt[cell].find(({ name }) => /^(box|region) /.test(name)),
  };
}

export class ConstraintReader {
  readonly constraints: Constraint[] = [];
  readonly conditions: Condition[] = [];
  private weight = 0;

  constructor(private readonly context: ClueSetting) {}

  /** Gives the constraint as results write it. `place` is such as `cage 3`. @throws PuzzleError */
  read(place: string, given: ConstraintFields): Written {
    const { type: written, cells: names } = given;
    const isOdd = typeof written === "string" && !CONSTRAINT_TYPES.has(written);
    const typeName = isOdd ? plainType(written) : written;
    const type = typeOf(place, typeName);
    const name = place.startsWith(typeName) ? place : `${place} (${typeName})`;
    const clue = this.clueOn(this.cellsOf(name, type, names));
    const own = fieldsOf(name, type, given as never, clue);
    Object.assign(clue, own);
    const fault = type.fault?.(clue);
    if (fault) throw new PuzzleError(`${name} ${fault}`);
    this.add(name, type, clue);
    return Object.assign({ type: typeName, cells: names.slice() }, own) as Written;
  }

  /** Most variants add houses, and nothing here. */
  addVariant(variant: Variant): void {
    const type = MOVE_RULES[variant];
    for (const cells of type ? this.context.board.pairsApart(type.moves) : []) {
      this.add(`the ${variant} rule`, type!, this.clueOn(cells));
    }
  }

  /** A spread that adds a field is many times slower. */
  private clueOn(cells: readonly number[]): Clue {
    const { size, board, areApart, boxOf } = this.context;
    return { size, board, areApart, boxOf, cells };
  }

  private cellsOf(
    name: string,
    { leastCells = 2, mayLoop }: ConstraintType,
    names: unknown,
  ): number[] {
    if (names === undefined) throw new PuzzleError(`${name} has no "cells"`);
    if (!Array.isArray(names) || names.findIndex((cell) => typeof cell !== "string") >= 0) {
      throw new PuzzleError(`${name}: "cells" must be a list such as ["r1c1", "r1c2"]`);
    }
    if (names.length >= leastCells) return namedCells(this.context.board, name, names, mayLoop);
    throw new PuzzleError(
      `${name} needs at least ${leastCells === 1 ? "1 cell" : `${leastCells} cells`}`,
    );
  }

  private add(name: string, type: ConstraintType, clue: Clue): void {
    this.constraints.push({ name, cells: clue.cells, type, clue });
    try {
      for (const condition of type.conditions(clue)) {
        if ((this.weight += weightOf(condition)) > MAX_WEIGHT) throw new TooManyStates();
        this.conditions.push(condition);
      }
    } catch (error) {
      if (!(error instanceof TooManyStates)) throw error;
      const limit = MAX_WEIGHT.toLocaleString("en");
      throw new PuzzleError(
        type === cage
          ? `the cages allow over ${limit} sets of digits, the limit`
          : `${name} has too many states: with it the rules need over ${limit} transitions, the limit`,
      );
    }
  }
}

function plainType(name: string): string {
  return name.trim().toLowerCase().replace(/[ _]/g, "-");
}

/** A copy, with numbers in place of any digits in quotes. No field is deeper than a list of lists. */
function withNumbers(value: unknown, depth: number = 2): unknown {
  if (Array.isArray(value) && depth > 0)
    return Array.from(value, (part) => withNumbers(part, depth - 1));
  return typeof value === "string" && /^\d{1,9}$/.test(value) ? Number(value) : value;
}

function typeOf(place: string, name: unknown): ConstraintType {
  const type = CONSTRAINT_TYPES.get(name as string);
  if (type) return type;
  const cause = typeof name === "string" ? `: "${name}" is not a type` : ' has no "type"';
  throw new PuzzleError(`${place}${cause}; use ${[...CONSTRAINT_TYPES.keys()].join(", ")}`);
}

/** Those that the type has, and that are given. A null is not. */
function fieldsOf(
  name: string,
  { fields = {} }: ConstraintType,
  given: Record<string, unknown>,
  clue: Clue,
): Record<string, unknown> {
  const own: Record<string, unknown> = {};
  for (const key in fields) {
    const field = (fields as Record<string, Field>)[key];
    const value = withNumbers(given[key] ?? undefined);
    const wanted = field(value, clue);
    if (wanted && value === undefined) throw new PuzzleError(`${name} has no "${key}"`);
    if (wanted) throw new PuzzleError(`${name}: "${key}" must be ${wanted}`);
    if (value !== undefined) own[key] = value;
  }
  for (const key in given) {
    const isRead = key === "type" || key === "cells" || Object.hasOwn(own, key);
    if (!isRead && (given[key] ?? undefined) !== undefined && !REMARK_KEYS.test(key))
      throw new PuzzleError(`${name} has the field "${key}", which is not read`);
  }
  return own;
}

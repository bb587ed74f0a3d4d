// What the forms of an exact-cover problem share. The whole input is one record.
import { InputError, PuzzleError } from "../../../core/errors.js";
import { linesOf } from "../../../read/bytes.js";
import { type Reading, SKIPPED, withWarning } from "../../../read/record.js";
import type { Line, Sample, ShardReader, Text } from "../../../read/types.js";
import { CoverBuilder } from "../builder.js";

/** A line that is no comment. */
export interface Statement {
  readonly line: number;
  readonly text: string;
  readonly words: string[];
}

const DROPPED_LINES_SHOWN = 10;

/** Whether the options leave room for exact cover. A file with such a `name` overrides their rules. */
export function mayBeProblem({ options, name }: Sample, named?: RegExp): boolean {
  const { kind = "auto", from, variant, box, symbols, column } = options;
  if (from !== undefined || (kind !== "auto" && kind !== "cover")) return false;
  return named ? named.test(name) : (variant ?? box ?? symbols ?? column) === undefined;
}

function droppedWarning(lines: readonly number[]): string | undefined {
  if (lines.length === 0) return undefined;
  if (lines.length === 1) return `dropped the option on line ${lines[0]}: it has no primary item`;
  const shown = lines.slice(0, DROPPED_LINES_SHOWN).join(", ");
  const more = lines.length > DROPPED_LINES_SHOWN ? ", …" : "";
  return `dropped ${lines.length} options that have no primary item, on lines ${shown}${more}`;
}

/**
 * The first statement gives the items, and each later one an option. `addOption` says whether it
 * had a primary item. The reader throws an InputError past a limit on the size of a problem.
 */
export function problemReader(
  statementsOf: (lines: Iterable<Line>) => Iterable<Statement>,
  addItems: (builder: CoverBuilder, statement: Statement) => void,
  addOption: (builder: CoverBuilder, statement: Statement) => boolean,
): ShardReader {
  const read = (text: Text): Reading => {
    const builder = new CoverBuilder();
    const dropped: number[] = [];
    let line = 0;
    try {
      for (const statement of statementsOf(linesOf(text))) {
        const isFirst = line === 0;
        line = statement.line;
        if (isFirst) addItems(builder, statement);
        else if (!addOption(builder, statement)) dropped.push(line);
      }
      if (line === 0) return SKIPPED;
      return withWarning({ type: "puzzle", puzzle: builder.build() }, droppedWarning(dropped));
    } catch (error) {
      if (error instanceof PuzzleError)
        return { type: "invalid", fault: { cause: error.message, line } };
      throw error instanceof InputError ? new InputError(`line ${line}: ${error.message}`) : error;
    }
  };
  return (text) => [{ line: text.line, start: 0, end: text.bytes.length, ...read(text) }];
}

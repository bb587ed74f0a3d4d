// Gives a column's values in batches of rows. A list or a struct is put together from its leaves.
import { assembleColumn } from "hyparquet/src/assemble.js";
import { getMaxDefinitionLevel, getTreePath, isFlatColumn } from "hyparquet/src/schema.js";
import type { AsyncPages, PageResult, RowGroup, SchemaTree } from "hyparquet/src/types.js";
import { concat } from "../bytes.js";
import { MIB } from "../limits.js";
import type { Stored } from "../stored.js";
import { pagesOf, PARSERS } from "./pages.js";

const MOST_ROWS = 1024;
const NO_LEVELS = new Uint8Array(0);

/** How many rows each batch of the group has. Large rows, as with pictures, come a few at a time. */
export function* batchSizes({ num_rows, total_byte_size }: RowGroup): Generator<number> {
  const rows = Number(num_rows);
  const size = Math.min(MOST_ROWS, Math.ceil((MIB * rows) / Math.max(1, Number(total_byte_size))));
  for (let left = rows; left > 0; left -= size) yield Math.min(left, size);
}

export function leavesOf(column: SchemaTree): SchemaTree[] {
  return column.children.length === 0 ? [column] : column.children.flatMap(leavesOf);
}

/**
 * A leaf has a level for each value, null or empty list. A row begins where the repetition level is 0, and
 * a value is there if the definition level is the highest. Levels that could only be so are left out.
 */
class Leaf {
  private page: PageResult = { skipped: 0, data: [] };
  private level = 0;
  private value = 0;

  constructor(
    private readonly pages: AsyncIterator<PageResult>,
    private readonly highest: number,
  ) {}

  /** A row may go on in the next page, so it has ended only when another begins. */
  async take(rows: number): Promise<AsyncPages> {
    const [data, definitions, repetitions]: [AsyncPages["data"], Uint8Array[], Uint8Array[]] = [
      [],
      [],
      [],
    ];
    for (let left = rows; ;) {
      const { definitionLevels: defined = NO_LEVELS, repetitionLevels: repeated = NO_LEVELS } =
        this.page;
      const count = defined.length || this.page.data!.length;
      let { level, value } = this;
      for (; level < count && (left > 0 || repeated[level] > 0); level++) {
        if (repeated.length === 0 || repeated[level] === 0) left--;
        if (defined.length === 0 || defined[level] === this.highest) value++;
      }
      data.push(this.page.data!.slice(this.value, value));
      definitions.push(defined.subarray(this.level, level) as Uint8Array);
      repetitions.push(repeated.subarray(this.level, level) as Uint8Array);
      [this.level, this.value] = [level, value];
      const next =
        level < count || (left === 0 && repeated.length === 0)
          ? undefined
          : await this.pages.next();
      if (next && !next.done) [this.page, this.level, this.value] = [next.value, 0, 0];
      else if (left > 0) throw new Error("it has too few values");
      else break;
    }
    return {
      skipped: 0,
      data,
      definitionLevels: concat(definitions),
      repetitionLevels: concat(repetitions),
    };
  }
}

/** Gives the values of a column's next rows. */
export type ColumnReader = (rows: number) => Promise<ArrayLike<unknown>>;

/** `first` is the place of the column's first leaf among all the leaves of the schema. */
export function columnReader(
  file: Stored,
  group: RowGroup,
  root: SchemaTree,
  column: SchemaTree,
  first: number,
): ColumnReader {
  const leaves = leavesOf(column).map(({ path }, at) => {
    const schemaPath = [root, ...getTreePath(column, path.slice(1))];
    const pages = pagesOf(file, group.columns[first + at].meta_data!, schemaPath);
    return [path.join("."), new Leaf(pages, getMaxDefinitionLevel(schemaPath))] as const;
  });
  return async (rows) => {
    const taken = new Map<string, AsyncPages>();
    for (const [path, leaf] of leaves) taken.set(path, await leaf.take(rows));
    if (!isFlatColumn([root, column])) return assembleColumn(column, taken, PARSERS, 0, rows);
    const [{ data }] = taken.values();
    return data.length === 1 ? data[0] : data.flatMap((part) => Array.from<unknown>(part));
  };
}

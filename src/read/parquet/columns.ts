// Gives a column's values in batches of rows. A list or a struct is put together from its leaves.
import { assembleColumn } from "hyparquet/src/assemble.js";
import { getMaxDefinitionLevel, getTreePath, isFlatColumn } from "hyparquet/src/schema.js";
import type {
  AsyncPages,
  DecodedArray,
  PageResult,
  RowGroup,
  SchemaTree,
} from "hyparquet/src/types.js";
import { concat } from "../bytes.js";
import { MIB } from "../limits.js";
import type { Stored } from "../stored.js";
import { PARSERS } from "./exact.js";
import { pagesOf } from "./pages.js";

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
 * Some of a leaf. It has levels for each value, null or empty list. A row begins where the repetition
 * level is 0, and a value is there if the definition level is the highest. Levels that could only be so
 * are left out.
 */
interface Part {
  readonly values: DecodedArray;
  readonly defined: Uint8Array;
  readonly repeated: Uint8Array;
}

function partOf({ data = [], definitionLevels, repetitionLevels }: PageResult): Part {
  const [defined = NO_LEVELS, repeated = NO_LEVELS] = [definitionLevels, repetitionLevels];
  return { values: data, defined, repeated } as Part;
}

/** Cuts a leaf's pages at rows. */
class Leaf {
  private page = partOf({ skipped: 0 });
  /** How many more rows are to begin. */
  private wanted = 0;
  private level = 0;
  private value = 0;

  constructor(
    private readonly pages: AsyncIterator<PageResult>,
    private readonly highest: number,
  ) {}

  async take(rows: number): Promise<AsyncPages> {
    const parts: Part[] = [];
    for (this.wanted = rows; ;) {
      parts.push(this.takeFromPage());
      if (this.hasAll) break;
      const next = await this.pages.next();
      if (next.done) break;
      [this.page, this.level, this.value] = [partOf(next.value), 0, 0];
    }
    if (this.wanted > 0) throw new Error("it has too few values");
    return {
      skipped: 0,
      data: parts.map(({ values }) => values),
      definitionLevels: concat(parts.map(({ defined }) => defined)),
      repetitionLevels: concat(parts.map(({ repeated }) => repeated)),
    };
  }

  /** A row with a list may go on in the next page, so it has ended only when another begins. */
  private get hasAll(): boolean {
    const { length } = this.page.repeated;
    return this.wanted === 0 && (length === 0 || this.level < length);
  }

  private takeFromPage(): Part {
    const { values, defined, repeated } = this.page;
    const count = defined.length || values.length;
    let { level, value, wanted } = this;
    for (; level < count && (wanted > 0 || repeated[level] > 0); level++) {
      if (repeated.length === 0 || repeated[level] === 0) wanted--;
      if (defined.length === 0 || defined[level] === this.highest) value++;
    }
    const part = {
      values: values.slice(this.value, value),
      defined: defined.subarray(this.level, level),
      repeated: repeated.subarray(this.level, level),
    };
    [this.level, this.value, this.wanted] = [level, value, wanted];
    return part;
  }
}

/** Gives the values of a column's next rows. */
type ColumnReader = (rows: number) => Promise<ArrayLike<unknown>>;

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

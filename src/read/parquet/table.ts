// Gives a Parquet file to the sniffer as CSV: a header, and then a line for each row.
import { parquetMetadataAsync, parquetSchema } from "hyparquet/src/metadata.js";
import type { FileMetaData, SchemaTree } from "hyparquet/src/types.js";
import { InputError, messageOf } from "../../core/errors.js";
import { concat, startsWith } from "../bytes.js";
import { MAX_HELD_BYTES, MAX_RECORD_BYTES, MIB, overLimit } from "../limits.js";
import { isIgnored } from "../puzzle/rules.js";
import { type SniffedInput, sniffStream } from "../read.js";
import { giveWay, type OnShare, type Stored } from "../stored.js";
import { type Chunks, Peeker, readWhole } from "../stream.js";
import type { ReadOptions } from "../types.js";
import { CsvWriter, type Holding } from "./cells.js";
import { batchSizes, columnReader, leavesOf } from "./columns.js";

const CHUNK_BYTES = MIB - MIB / 16;
const ENCRYPTED = "this is an encrypted Parquet file; save it with no encryption";

interface Column {
  readonly name: string;
  readonly tree: SchemaTree;
  /** The place of its first leaf among all the leaves. */
  readonly first: number;
  readonly isRead: boolean;
  holding: Holding;
}

interface Table {
  readonly file: Stored;
  readonly footer: FileMetaData;
  readonly root: SchemaTree;
  readonly columns: readonly Column[];
}

const isBinary = ({ element }: SchemaTree): boolean =>
  element.type === "BYTE_ARRAY" && !element.converted_type;

function columnsOf(root: SchemaTree, options: ReadOptions): Column[] {
  let leaves = 0;
  return root.children.map((tree) => {
    const { name, type, converted_type } = tree.element;
    const [first, own] = [leaves, leavesOf(tree)];
    leaves += own.length;
    return {
      // With its digit, the name that pandas gives an index would pass for that of a cell.
      name: name.replace(/^__index_level_\d+__$/, "index"),
      tree,
      first,
      // Pictures may be most of the file, and would be no use in a note.
      isRead: !(isIgnored(name, options) && own.some(isBinary)),
      holding: converted_type === "UTF8" ? "text" : type === "FLOAT" ? "floats" : "other",
    };
  });
}

/** @throws InputError */
async function openTable(file: Stored, options: ReadOptions): Promise<Table> {
  const mark = await file.read(file.size - 4, file.size);
  if (startsWith(mark, "PARE")) throw new InputError(ENCRYPTED);
  if (file.size < 12 || !startsWith(mark, "PAR1"))
    throw new InputError(
      "the Parquet file has no footer, so it is likely cut short; copy it again",
    );
  const slice = async (start: number, end: number = file.size): Promise<ArrayBuffer> =>
    concat([await file.read(start, end)]).buffer as ArrayBuffer;
  let table: Table;
  try {
    const footer = await parquetMetadataAsync({ byteLength: file.size, slice });
    const root = parquetSchema(footer);
    const rows = footer.row_groups.reduce((sum, group) => sum + group.num_rows, 0n);
    if (rows !== footer.num_rows) throw new Error("its rows do not add up");
    table = { file, footer, root, columns: columnsOf(root, options) };
  } catch (error) {
    throw new InputError(
      `the Parquet footer is damaged (${messageOf(error)}); copy the file again`,
    );
  }
  if (table.footer.row_groups[0]?.columns.some((chunk) => chunk.crypto_metadata))
    throw new InputError(ENCRYPTED);
  return table;
}

/** Each batch is a number of rows, and their values in each column. */
async function* batchesOf(table: Table): AsyncGenerator<[number, ArrayLike<unknown>[]]> {
  const { file, footer, root, columns } = table;
  let [line, name] = [2, ""];
  try {
    for (const group of footer.row_groups) {
      const readers = columns.map(({ tree, first }) =>
        columnReader(file, group, root, tree, first),
      );
      for (const rows of batchSizes(group)) {
        const values = [];
        for (const [at, column] of columns.entries()) {
          name = column.name;
          values.push(column.isRead ? await readers[at](rows) : []);
        }
        yield [rows, values];
        line += rows;
      }
    }
  } catch (error) {
    throw new InputError(
      `from line ${line} on, the column "${name}" cannot be read (${messageOf(error)}); the file may be damaged`,
    );
  }
}

/** @throws InputError at a fault, once the rows before it have been yielded. */
async function* csvOf(table: Table, onShare?: OnShare): AsyncGenerator<Uint8Array> {
  const { columns, footer } = table;
  const writer = new CsvWriter();
  let lines = 0;
  function addRow(values: readonly ArrayLike<unknown>[], row: number, holding?: Holding): void {
    for (let at = 0; at < columns.length; at++) {
      if (writer.addCell(values[at][row], holding ?? columns[at].holding)) continue;
      const cause = `with "${columns[at].name}", the row is ${overLimit(MAX_RECORD_BYTES)}`;
      throw new InputError(`line ${lines + 1}: ${cause}; save the table without that column`);
    }
    writer.endRow();
    lines++;
  }
  function take(): Uint8Array {
    onShare?.(lines / (Number(footer.num_rows) + 1));
    return writer.take();
  }

  try {
    addRow(
      columns.map(({ name }) => [name]),
      0,
      "text",
    );
    for await (const [rows, values] of batchesOf(table)) {
      for (let row = 0; row < rows; row++) {
        if (writer.length >= CHUNK_BYTES) {
          yield take();
          await giveWay();
        }
        addRow(values, row);
      }
    }
  } catch (error) {
    if (writer.length > 0) yield take();
    throw error;
  }
  yield take();
}

async function hold(chunks: Chunks): Promise<Stored> {
  const bytes = await readWhole(
    chunks,
    MAX_HELD_BYTES,
    "unless it is a plain file, Parquet is held whole, and this",
  );
  return { size: bytes.length, read: (start, end) => bytes.subarray(start, end) };
}

/** The footer comes last, so a file that is not stored is read whole. */
export async function sniffParquet(
  source: Stored | Chunks,
  options: ReadOptions,
  onShare?: OnShare,
): Promise<SniffedInput> {
  const table = await openTable("read" in source ? source : await hold(source), options);
  const { columns } = table;
  const origin = { name: "", options: { ...options, from: "csv" } } as const;
  const sniff = (): Promise<SniffedInput> => sniffStream(new Peeker(csvOf(table, onShare)), origin);
  const sniffed = await sniff();
  const { layout } = sniffed;
  if (layout.form !== "csv" || layout.headerLine !== 1 || layout.table.separator !== ",") {
    const names = columns.slice(0, 20).map(({ name }) => name);
    const cure = { option: "column", effect: "names the one that does" };
    throw new InputError(`none of the columns ${names.join(", ")} is seen to hold puzzles`, cure);
  }
  // Only now is it known which lists are grids.
  const [puzzles, solutions] = [columns[layout.table.puzzle], columns[layout.table.solution!]];
  if (![puzzles, solutions].some((column) => column?.tree.children.length)) return sniffed;
  if (solutions?.holding === "other") solutions.holding = "solutions";
  if (puzzles.holding === "other") puzzles.holding = "puzzles";
  return sniff();
}

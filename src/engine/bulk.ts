// The host's side of assembly/bulk, where the memory layout is drawn.
import { LF } from "../formats/bytes.js";
import type { Span } from "../formats/types.js";
import binary from "./generated/bulk.js";
import type { LaneAnswers } from "./lanes.js";
import { reserve, WasmModule } from "./wasm.js";

interface BulkExports {
  readonly memory: WebAssembly.Memory;
  configure(...addresses: number[]): void;
  scan(length: number, labelSeparator: number): number;
  plainCount(): number;
  countByte(start: number, end: number, byte: number): number;
  setStyle(
    answer: number,
    limit: number,
    keep: number,
    labels: boolean,
    one: boolean,
    several: boolean,
    prefixBytes: number,
  ): void;
  print(row: number, rowCount: number, begun: number, firstLine: number): number;
  printedBytes(): number;
  ambiguousCount(): number;
}

const ANSWERS = ["verdict", "count", "solution", "input"] as const;

export interface BulkStyle {
  readonly answer: (typeof ANSWERS)[number];
  readonly limit: number;
  /** Solutions stored for each puzzle. Labels need one. */
  readonly keep: number;
  /** The character between a puzzle and its label, where lines have labels in place of notes. */
  readonly labelSeparator: string | undefined;
  /** Whether lines with one solution, and with several, are printed. */
  readonly selects: readonly [one: boolean, several: boolean];
  /** What stands before the line number. */
  readonly prefix: Uint8Array;
}

const CELLS = 81;
const ROW_WORDS = 4;
/** Past the module's own data. */
const FIRST_ADDRESS = 4096;
/** Loads and stores may pass an area's end by a puzzle and a vector. */
const PADDING = 128;
/** An answer, a line number, a puzzle, a note, and the marks between them. */
const MAX_ROW_BYTES = 2 * CELLS + 64;

/** Small enough to stay in the first-level cache. */
const COUNT_BLOCK = 16_384;

const module = new WasmModule<BulkExports>(binary);

/** How often a byte other than 0 occurs, several times as fast as JavaScript can count. */
export function countByte(bytes: Uint8Array, byte: number): number {
  return module.use((wasm) => {
    reserve(wasm.memory, FIRST_ADDRESS + COUNT_BLOCK);
    const block = new Uint8Array(wasm.memory.buffer, FIRST_ADDRESS, COUNT_BLOCK);
    let count = 0;
    for (let at = 0; at < bytes.length; at += COUNT_BLOCK) {
      const part = bytes.subarray(at, at + COUNT_BLOCK);
      block.fill(0, part.length).set(part);
      count += wasm.countByte(FIRST_ADDRESS, FIRST_ADDRESS + COUNT_BLOCK, byte);
    }
    return count;
  });
}

/** A shard's lines, sorted into plain ones, which it can answer itself, and runs of others. */
export class BulkTable {
  readonly rowCount: number;
  /** 81 digits for each plain line. */
  readonly givens: Uint8Array;
  private readonly wasm = module.acquire();
  private readonly heap: Uint8Array<ArrayBuffer>;
  private readonly rows: Int32Array;
  private readonly at: Record<"counts" | "status" | "solutions" | "output", number>;
  private begun = 0;

  constructor(
    bytes: Uint8Array,
    private readonly firstLine: number,
    { answer, limit, keep, labelSeparator, selects, prefix }: BulkStyle,
  ) {
    const most = Math.ceil(bytes.length / CELLS);
    let end = FIRST_ADDRESS;
    const place = (size: number): number => {
      const start = end;
      end = (start + size + PADDING) & ~15;
      return start;
    };
    const input = place(bytes.length);
    const rows = place((2 * most + 2) * ROW_WORDS * 4);
    const givens = place(most * CELLS);
    const [counts, status, solutions] = [8, 1, keep * CELLS].map((size) => place(most * size));
    const output = place(prefix.length + most * (MAX_ROW_BYTES + prefix.length)) + prefix.length;
    this.at = { counts, status, solutions, output };

    const { wasm } = this;
    reserve(wasm.memory, end);
    this.heap = new Uint8Array(wasm.memory.buffer);
    this.heap.set(bytes, input);
    this.heap[input + bytes.length] = LF;
    this.heap.set(prefix, output - prefix.length);
    wasm.configure(input, rows, givens, counts, status, solutions, output);
    wasm.setStyle(
      ANSWERS.indexOf(answer),
      limit,
      keep,
      !!labelSeparator,
      ...selects,
      prefix.length,
    );
    this.rowCount = wasm.scan(bytes.length, labelSeparator?.charCodeAt(0) ?? 0);
    this.rows = new Int32Array(this.heap.buffer, rows, (this.rowCount + 1) * ROW_WORDS);
    this.givens = this.heap.subarray(givens, givens + wasm.plainCount() * CELLS);
  }

  /** A row's place in the shard, and its number among the plain lines, or -1. */
  row(index: number): Span & { puzzle: number } {
    const [start, line, puzzle, , end] = this.rows.subarray(index * ROW_WORDS);
    return { line: this.firstLine + line, start, end, puzzle };
  }

  /** Takes the lanes' answers, and returns a copy that outlasts their next search. */
  adopt(answers: LaneAnswers, keep: number): LaneAnswers {
    const { heap, at } = this;
    const { begun } = answers;
    const counts = new Float64Array(heap.buffer, at.counts, begun);
    counts.set(answers.counts.subarray(0, begun));
    heap.set(answers.status.subarray(0, begun), at.status);
    heap.set(answers.solutions.subarray(0, begun * keep * CELLS), at.solutions);
    this.begun = begun;
    return {
      ...answers,
      counts,
      status: heap.subarray(at.status),
      solutions: heap.subarray(at.solutions),
    };
  }

  /** Prints from a row up to `next`, the first that needs the host. `several` were ambiguous. */
  print(row: number): { next: number; several: number; bytes: Uint8Array } {
    const { wasm, heap, at } = this;
    const next = wasm.print(row, this.rowCount, this.begun, this.firstLine);
    const bytes = heap.slice(at.output, at.output + wasm.printedBytes());
    return { next, several: wasm.ambiguousCount(), bytes };
  }

  close(): void {
    module.release(this.wasm);
  }
}

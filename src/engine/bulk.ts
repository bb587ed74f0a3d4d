// The host's side of assembly/bulk, where the memory layout is drawn.
import { LF } from "../formats/bytes.js";
import type { Span } from "../formats/types.js";
import type { PackedTemplates } from "./bulk-templates.js";
import binary from "./generated/bulk.js";
import type { LaneAnswers } from "./lanes/batch.js";
import { reserve, WasmModule } from "./wasm.js";

interface BulkExports {
  readonly memory: WebAssembly.Memory;
  configure(...addresses: number[]): void;
  scan(length: number, labelSeparator: number): number;
  plainCount(): number;
  countByte(start: number, end: number, byte: number): number;
  setGoal(limit: number, keep: number, labels: boolean): void;
  print(row: number, rowCount: number, begun: number, firstLine: number): number;
  printedBytes(): number;
  tally(kind: number): number;
}

export interface BulkStyle {
  readonly limit: number;
  /** Solutions stored for each puzzle. Labels need one. */
  readonly keep: number;
  /** The character between a puzzle and its label, where lines have labels in place of notes. */
  readonly labelSeparator: string | undefined;
  /** For each kind of count, and within that each kind of note. */
  readonly templates: PackedTemplates;
}

const CELLS = 81;
const ROW_WORDS = 4;
/** Past the module's own data. */
const FIRST_ADDRESS = 4096;
/** Loads and stores may pass an area's end by a puzzle and a vector. */
const PADDING = 128;
const COUNT_KINDS = [0, 1, 2];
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
    { limit, keep, labelSeparator, templates }: BulkStyle,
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
    const templatesAt = place(templates.bytes.length);
    const output = place(most * templates.longestResult);
    this.at = { counts, status, solutions, output };

    const { wasm } = this;
    reserve(wasm.memory, end);
    this.heap = new Uint8Array(wasm.memory.buffer);
    this.heap.set(bytes, input);
    this.heap[input + bytes.length] = LF;
    this.heap.set(templates.bytes, templatesAt);
    wasm.configure(input, rows, givens, counts, status, solutions, templatesAt, output);
    wasm.setGoal(limit, keep, labelSeparator !== undefined);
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

  /** Prints from a row up to `next`, the first that needs the host. Each kind of count is tallied. */
  print(row: number): { next: number; tallies: number[]; bytes: Uint8Array } {
    const { wasm, heap, at } = this;
    const next = wasm.print(row, this.rowCount, this.begun, this.firstLine);
    const bytes = heap.slice(at.output, at.output + wasm.printedBytes());
    return { next, tallies: COUNT_KINDS.map((kind) => wasm.tally(kind)), bytes };
  }

  close(): void {
    module.release(this.wasm);
  }
}

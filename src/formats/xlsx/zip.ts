// Unpacks a zip file's entries as streams, so that their true size can be checked first.
import { InputError } from "../../core/errors.js";
import { decode } from "../lines.js";
import type { Chunks } from "../stream/chunks.js";
import { gunzip } from "../stream/gunzip.js";

const END_MARK = 0x06054b50;
const END_BYTES = 22;
const ZIP64_LOCATOR_MARK = 0x07064b50;
const ZIP64_LOCATOR_BYTES = 20;
/** Stands for a number that the entry's zip64 field holds. */
const IN_ZIP64 = 0xffffffff;
const DEFLATED = 8;
const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0);

export interface ZipEntry {
  readonly name: string;
  /** As the directory claims it. */
  readonly size: number;
  unpack(): Chunks;
}

class ZipFile {
  private readonly view: DataView;

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  entries(): ZipEntry[] {
    let end = this.bytes.length - END_BYTES;
    while (this.u32(end) !== END_MARK) end--;
    const locator = end - ZIP64_LOCATOR_BYTES;
    const end64 = this.u32(locator) === ZIP64_LOCATOR_MARK ? this.u32(locator + 8) : undefined;
    const count = end64 === undefined ? this.u16(end + 8) : this.u32(end64 + 32);
    const entries: ZipEntry[] = [];
    for (let at = this.u32(end64 === undefined ? end + 16 : end64 + 48); entries.length < count;) {
      entries.push(this.entryAt(at));
      at += 46 + this.u16(at + 28) + this.u16(at + 30) + this.u16(at + 32);
    }
    return entries;
  }

  /** Reads a header in the central directory. */
  private entryAt(at: number): ZipEntry {
    const nameEnd = at + 46 + this.u16(at + 28);
    const [size, packedSize, local] = this.widened(
      [24, 20, 42].map((field) => this.u32(at + field)),
      nameEnd,
    );
    const start = local + 30 + this.u16(local + 26) + this.u16(local + 28);
    const data = this.bytes.subarray(start, start + packedSize);
    const isDeflated = this.u16(at + 10) === DEFLATED;
    // With its checksum and size after it, deflated data is gzip.
    const trailer = new DataView(new ArrayBuffer(8));
    trailer.setUint32(0, this.u32(at + 16), true);
    trailer.setUint32(4, size, true);
    async function* unpack(): AsyncGenerator<Uint8Array> {
      yield* isDeflated ? gunzip([GZIP_HEADER, data, new Uint8Array(trailer.buffer)]) : [data];
    }
    return { name: decode(this.bytes.subarray(at + 46, nameEnd)), size, unpack };
  }

  private widened(numbers: number[], extra: number): number[] {
    if (!numbers.includes(IN_ZIP64)) return numbers;
    while (this.u16(extra) !== 1) extra += 4 + this.u16(extra + 2);
    let next = extra - 4;
    return numbers.map((n) =>
      n === IN_ZIP64 ? Number(this.view.getBigUint64((next += 8), true)) : n,
    );
  }

  private u16(at: number): number {
    return this.view.getUint16(at, true);
  }

  private u32(at: number): number {
    return this.view.getUint32(at, true);
  }
}

/** @throws InputError if the directory is damaged. */
export function zipEntries(bytes: Uint8Array): ZipEntry[] {
  try {
    return new ZipFile(bytes).entries();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError("the workbook is damaged or cut short; copy or save it again");
  }
}

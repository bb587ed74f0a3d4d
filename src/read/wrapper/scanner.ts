// Steps through JSON that may be too long to hold.
import { InputError } from "../../core/errors.js";
import { COMMA, countLines, decoderOf, LF, QUOTE, REMARK_STARTS, SPACE } from "../bytes.js";
import { CLOSE, endOfItems, json, stringEnd } from "../forms/json.js";
import { MAX_RECORD_BYTES, MIB } from "../limits.js";
import { valueOfJson } from "../puzzle/rules.js";
import { giveWay } from "../stored.js";
import { type Chunks, Peeker } from "../stream.js";

const CUT_SHORT = 'the JSON object has no closing "}"; the file may be cut short';
export const NOT_JSON = "this is not valid JSON";

/** The text is not JSON, or passes a limit. */
export class JsonError extends InputError {}

export class Scanner {
  offset = 0;
  line = 1;
  private readonly input: Peeker;

  constructor(chunks: Chunks) {
    this.input = new Peeker(chunks);
  }

  fault(cause: string): JsonError {
    return new JsonError(`line ${this.line}: ${cause}`);
  }

  take(length: number): Uint8Array {
    const bytes = this.input.head.subarray(0, length);
    this.input.head = this.input.head.subarray(length);
    this.offset += bytes.length;
    this.line += countLines(bytes);
    return bytes;
  }

  async skipTo(offset: number): Promise<void> {
    while (this.offset < offset) {
      if (this.input.head.length === 0) await this.more();
      this.take(offset - this.offset);
    }
  }

  /** The next byte that is not space, a comma or in a comment. Undefined at the end. */
  async peek(): Promise<number | undefined> {
    const { input } = this;
    for (;;) {
      const at = input.head.findIndex((byte) => byte > SPACE && byte !== COMMA);
      this.take(at < 0 ? input.head.length : at);
      if (at >= 0 && !REMARK_STARTS.includes(input.head[0])) return input.head[0];
      const end = input.head.indexOf(LF);
      if (end >= 0) this.take(end);
      else if (input.hasEnded) return undefined;
      else await this.more();
    }
  }

  /** The next byte, where the JSON cannot have ended. */
  async next(): Promise<number> {
    const byte = await this.peek();
    if (byte === undefined) throw this.fault(CUT_SHORT);
    return byte;
  }

  /** A string, a number, true, false or null. */
  async scalar(): Promise<unknown> {
    for (await this.next(); ; await this.more()) {
      const { head } = this.input;
      const isEnd = (byte: number): boolean => byte <= SPACE || byte === COMMA || byte === CLOSE;
      const end = head[0] === QUOTE ? stringEnd(head, 0) + 1 : head.findIndex(isEnd);
      if (end < 0 || end > head.length) continue;
      const value = valueOfJson(decoderOf(head.subarray(0, end))(0, end));
      if (value === undefined) throw this.fault(NOT_JSON);
      this.take(end);
      return value;
    }
  }

  /** The inside of the list that has been opened, in stretches of whole items. It stops before the `]`. */
  async *items(): AsyncGenerator<Uint8Array> {
    for (; ; await this.more()) {
      const { end, isClosed } = endOfItems(this.input.head);
      // An empty chunk would mean a pause.
      if (end > 0) yield this.take(end);
      if (isClosed) return;
    }
  }

  /** Waiting for as much again keeps the work on a long value linear. */
  private async more(): Promise<void> {
    const { length } = this.input.head;
    if (length > MAX_RECORD_BYTES) throw this.fault(json.limit!.cause);
    if (this.input.hasEnded) throw this.fault(CUT_SHORT);
    await this.input.fill(2 * length + 1);
    if (this.input.head.length > MIB / 4) await giveWay();
  }
}

// A message is one line of JSON, and then raw bytes: a task's shard, or its pieces' outputs
// and marks.
import { InputError } from "../core/errors.js";
import { loadedProgress, storedProgress } from "../node/stored-progress.js";
import { LF } from "../read/bytes.js";
import { areWholeMarks } from "../run/marks.js";
import type { Piece, Task } from "../run/task.js";
import { parsePieces, parseTask, type WirePiece } from "./schema.js";

/** Above the largest record that a reader accepts, and below what Redis does by default. */
const MAX_MESSAGE_BYTES = 384 * 2 ** 20;

function checkSize(message: Buffer): Buffer {
  if (message.length <= MAX_MESSAGE_BYTES) return message;
  throw new InputError(`a message of ${message.length} bytes is too large for the queue`);
}

function pack(head: unknown, parts: readonly Uint8Array[]): Buffer {
  return checkSize(Buffer.concat([Buffer.from(`${JSON.stringify(head)}\n`), ...parts]));
}

function unpack(message: Buffer): [head: unknown, bytes: Buffer] {
  const end = checkSize(message).indexOf(LF);
  try {
    return [JSON.parse(message.toString("utf8", 0, Math.max(end, 0))), message.subarray(end + 1)];
  } catch {
    throw new InputError("a message must begin with a line of JSON");
  }
}

export function packTask({ shard: { bytes, ...shard }, ...task }: Task): Buffer {
  return pack({ ...task, shard, progress: task.progress && storedProgress(task.progress) }, [
    bytes,
  ]);
}

/** @throws InputError if the message is not a task. */
export function unpackTask(message: Buffer): Task {
  const [head, bytes] = unpack(message);
  const task = parseTask(head);
  const progress = task.progress && loadedProgress(task.progress);
  return { ...task, shard: { ...task.shard, bytes }, progress };
}

export function packPieces(pieces: readonly Piece[]): Buffer {
  const outputs: Uint8Array[] = [];
  const heads = pieces.map((piece): WirePiece => {
    if (piece.type === "work") {
      return { ...piece, progress: piece.progress && storedProgress(piece.progress) };
    }
    if (piece.type !== "output") return piece;
    const { bytes, summary, marks } = piece.output;
    outputs.push(bytes, ...(marks ? [marks] : []));
    return { type: "output", length: bytes.length, summary, marks: marks?.length };
  });
  return pack(heads, outputs);
}

/** @throws InputError if the message is not an answer to this task. */
export function unpackPieces(message: Buffer, task: Task): Piece[] {
  const [heads, bytes] = unpack(message);
  let end = 0;
  const pieces = parsePieces(heads, task.shard.bytes.length).map((piece): Piece => {
    if (piece.type === "work") {
      return { ...piece, progress: piece.progress && loadedProgress(piece.progress) };
    }
    if (piece.type !== "output") return piece;
    const take = (length: number): Uint8Array => bytes.subarray(end, (end += length));
    const own = take(piece.length);
    const marks = piece.marks === undefined ? undefined : take(piece.marks);
    if (marks && !areWholeMarks(marks)) throw new InputError("an answer's marks must be whole");
    const output = { bytes: own, records: [], file: task.file, summary: piece.summary, marks };
    return { type: "output", output };
  });
  if (end !== bytes.length) throw new InputError("an answer's outputs must add up to its bytes");
  if (pieces.length === 0 && task.shard.bytes.length > 0) {
    throw new InputError("an answer must not be empty");
  }
  return pieces;
}

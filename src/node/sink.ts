// Where results are written.
import { type BigIntStats, closeSync, fstatSync, statSync, writeFileSync } from "node:fs";
import { CoverdanceError, UsageError } from "../core/errors.js";
import type { ByteSource } from "./sources.js";
import { causeOf, codeOf } from "./system-error.js";

const STANDARD_OUTPUT = "standard output";

export class OutputError extends CoverdanceError {
  override name = "OutputError";
}

/** The reader of our output has gone, as `head` does once it has its lines. */
export class ClosedPipe extends Error {}

export interface Sink {
  /** Resolves once the bytes are taken, so a slow reader holds the writer back. */
  write(bytes: Uint8Array): Promise<void> | void;
  /** `isCutShort` says that the input was not read to its end. */
  close(isCutShort?: boolean): void;
}

interface FileSink extends Sink {
  write(bytes: Uint8Array): void;
}

export function writeFailure(title: string, error: unknown): Error {
  if (error instanceof CoverdanceError) return error;
  const isClosed = codeOf(error) === "EPIPE" || codeOf(error) === "ECONNRESET";
  return isClosed ? new ClosedPipe() : new OutputError(`cannot write ${title}: ${causeOf(error)}`);
}

/** Opens its file at the first write, so that a run that fails before then overwrites nothing. */
export function descriptorSink(title: string, open: () => number): FileSink {
  let descriptor: number | undefined;
  return {
    write(bytes) {
      try {
        descriptor ??= open();
        writeFileSync(descriptor, bytes);
      } catch (error) {
        throw writeFailure(title, error);
      }
    },
    close() {
      if (descriptor !== undefined && descriptor > 2) closeSync(descriptor);
    },
  };
}

function streamSink(title: string, stream: NodeJS.WritableStream): Sink {
  // The callback of the failed write reports the error.
  stream.on("error", () => {});
  return {
    write: (bytes) =>
      new Promise((resolve, reject) => {
        stream.write(bytes, (error) => (error ? reject(writeFailure(title, error)) : resolve()));
      }),
    close() {},
  };
}

/** With no path, it is standard output. @throws UsageError if it is one of the inputs, under any name. */
export function checkTarget(
  path: string | undefined,
  inputs: readonly ByteSource[],
): BigIntStats | undefined {
  const title = path ?? STANDARD_OUTPUT;
  let target: BigIntStats | undefined;
  try {
    target =
      path === undefined
        ? fstatSync(1, { bigint: true })
        : statSync(path, { bigint: true, throwIfNoEntry: false });
  } catch (error) {
    throw writeFailure(title, error);
  }
  if (target?.isDirectory()) throw writeFailure(title, { code: "EISDIR" });
  const clash = target && inputs.find((source) => source.reads(target));
  if (!clash) return target;
  throw new UsageError(`${title} is also the input ${clash.title}; write to another file`);
}

export function standardOutput(inputs: readonly ByteSource[] = []): Sink {
  return checkTarget(undefined, inputs)?.isFile()
    ? descriptorSink(STANDARD_OUTPUT, () => 1)
    : streamSink(STANDARD_OUTPUT, process.stdout);
}

// Every file that a command writes is opened here, so that none can cost a user their work.
import * as fs from "node:fs";
import { CoverdanceError, UsageError } from "../../core/errors.js";
import { isStateFile, isStopped } from "../resume/state.js";
import { checkTarget, descriptorSink, type Sink, writeFailure } from "../sink.js";
import { type ByteSource, HEAD_BYTES } from "../sources.js";
import { Lock, type LockPaths } from "./lock.js";
import { headOf, type RunPaths, runPaths } from "./paths.js";

export interface Guard {
  /** All that the run reads. */
  readonly inputs: readonly ByteSource[];
  /** Lets the output of a stopped run be replaced. */
  readonly force?: boolean;
  /** Set for a file that is of no use until it is whole, such as a picture. */
  readonly isDocument?: boolean;
}

/** These name a descriptor, whose file is the shell's to open. */
const DESCRIPTOR = /^\/(dev\/(std|fd\/)|proc\/)/;

/** Calls `open` once this run alone may write to the output. @throws CoverdanceError */
export async function locked<T>(
  paths: LockPaths,
  open: (lock: Lock) => Promise<T> | T,
): Promise<T> {
  try {
    return await open(await Lock.take(paths));
  } catch (error) {
    throw error instanceof CoverdanceError ? error : writeFailure(paths.output, error);
  }
}

/** Whether a pipe has brought the file's own bytes, and the draft would change them. */
function wouldAlterInput(file: string, draft: string, inputs: readonly ByteSource[]): boolean {
  const [{ size }, old] = [fs.statSync(file), headOf(file, HEAD_BYTES)];
  const isPiped = inputs.some(
    ({ head, bytesRead }) =>
      head.length > 0 && bytesRead <= size && head.equals(old.subarray(0, head.length)),
  );
  return isPiped && (fs.statSync(draft).size !== size || !headOf(draft, HEAD_BYTES).equals(old));
}

function replaceWithDraft({ output, file }: RunPaths, draft: string, guard: Guard): void {
  const old = fs.statSync(file, { throwIfNoEntry: false });
  if (old) fs.chmodSync(draft, old.mode);
  if (!old || guard.force || !wouldAlterInput(file, draft, guard.inputs))
    return fs.renameSync(draft, file);
  const aside = `${file}.${process.pid}.new`;
  fs.renameSync(draft, aside);
  throw new UsageError(
    `${output} is also what came through the pipe, so it is unchanged, and the results are in ${aside}`,
  );
}

/**
 * Results replace the old file from their first write on. A document waits in a draft until it is
 * closed, and so do results while a pipe is read, since that may still be bringing the old file.
 */
function fileSink(paths: RunPaths, lock: Lock, guard: Guard, size: number): Sink {
  const isDraft = guard.isDocument || (size > 0 && guard.inputs.some(({ isPipe }) => isPipe));
  // The state would describe bytes that are no longer there.
  const dropState = (): unknown => isStateFile(paths.state) && fs.rmSync(paths.state);
  const sink = descriptorSink(paths.output, () => {
    if (!isDraft) dropState();
    return fs.openSync(isDraft ? lock.draft : paths.output, "w");
  });
  let isSound = false;
  return {
    write(bytes) {
      isSound = false;
      lock.confirm();
      sink.write(bytes);
      isSound = true;
    },
    close() {
      try {
        sink.close();
        if (!isDraft || !isSound) return;
        replaceWithDraft(paths, lock.draft, guard);
        dropState();
      } catch (error) {
        throw error instanceof CoverdanceError ? error : writeFailure(paths.output, error);
      } finally {
        lock.release();
      }
    },
  };
}

/** @throws CoverdanceError, having changed nothing, if it is an input, or another run's. */
export async function openFile(path: string, guard: Guard): Promise<Sink> {
  const target = checkTarget(path, guard.inputs);
  if (target?.isFile() === false || DESCRIPTOR.test(path))
    return descriptorSink(path, () => fs.openSync(path, "w"));
  const paths = runPaths(path);
  checkTarget(paths.state, guard.inputs);
  return locked(paths, (lock) => {
    if (target) fs.accessSync(path, fs.constants.W_OK);
    if (target && !guard.force && isStateFile(path))
      throw new UsageError(`${path} is the state of a resumable run; add --force to replace it`);
    if (target && !guard.force && isStopped(paths)) {
      throw new UsageError(
        `${path} is the output of a stopped run; repeat that command with --resume to go on, or add --force to replace it`,
      );
    }
    return fileSink(paths, lock, guard, Number(target?.size ?? 0));
  });
}

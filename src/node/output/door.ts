// Every file that a command writes is opened here, so that none can cost a user their work.
import * as fs from "node:fs";
import { UsageError } from "../../core/errors.js";
import { isStateFile, isStopped } from "../resume/state.js";
import { checkTarget, descriptorSink, type Sink, writeFailure } from "../sink.js";
import { type ByteSource, HEAD_BYTES } from "../sources.js";
import { codeOf } from "../system-error.js";
import { Lock, type LockPaths } from "./lock.js";
import { headOf, type RunPaths, runPaths, sizeOf } from "./paths.js";

export interface Guard {
  /** All that the run reads. */
  readonly inputs: readonly ByteSource[];
  /** Lets the output of a stopped run be replaced. */
  readonly force?: boolean;
  /** Set for a file that is of no use until it is whole, such as a picture. */
  readonly isDocument?: boolean;
  readonly warn?: (text: string) => void;
}

/** These name a descriptor, whose file is the shell's to open. */
const DESCRIPTOR = /^\/(dev\/(std|fd\/)|proc\/)/;

/** Calls `open` once this run alone may write to the output. @throws CoverdanceError */
export async function locked<T>(
  paths: LockPaths,
  open: (lock: Lock) => Promise<T> | T,
): Promise<T> {
  const lock = await Lock.take(paths).catch((error) => {
    throw writeFailure(codeOf(error) === "ENOENT" ? paths.output : `the lock ${paths.lock}`, error);
  });
  try {
    return await open(lock);
  } catch (error) {
    throw writeFailure(paths.output, error);
  }
}

/** Whether a pipe began with the file's own bytes, and the draft would not keep them. */
function wouldCutInput(file: string, draft: string, inputs: readonly ByteSource[]): boolean {
  const old = headOf(file, HEAD_BYTES);
  const beginsAlike = (head: Buffer): boolean =>
    head.length > 0 && head.subarray(0, old.length).equals(old.subarray(0, head.length));
  const isKept = beginsAlike(headOf(draft, HEAD_BYTES)) && sizeOf(draft) >= sizeOf(file);
  return !isKept && inputs.some(({ head }) => beginsAlike(head));
}

/** A file that has other names, or another owner, must stay the same file. */
function putInPlace(draft: string, file: string): void {
  const old = fs.statSync(file, { throwIfNoEntry: false });
  if (old) fs.chmodSync(draft, old.mode);
  if (!old || (old.nlink === 1 && old.uid === fs.statSync(draft).uid))
    return fs.renameSync(draft, file);
  fs.writeFileSync(file, fs.readFileSync(draft));
  fs.rmSync(draft);
}

/**
 * Results replace the old file from their first write on, and a document once it is closed. A pipe
 * may still be bringing the old file, so then they wait beside it, where no failure loses them.
 */
function fileSink(paths: RunPaths, lock: Lock, guard: Guard): Sink {
  const { inputs, force, isDocument, warn } = guard;
  const { output, file } = paths;
  const isPiped = sizeOf(file) > 0 && inputs.some(({ isPipe }) => isPipe);
  const mode = fs.statSync(file, { throwIfNoEntry: false })?.mode;
  const beside = `${file}.${process.pid}`;
  const draft = isPiped ? `${beside}.new` : isDocument ? lock.draft : undefined;
  // The state would describe bytes that are no longer there.
  const dropState = (): unknown => isStateFile(paths.state) && fs.rmSync(paths.state);
  const sink = descriptorSink(isPiped ? draft! : output, () => {
    if (!draft) dropState();
    return draft ? fs.openSync(draft, "wx", mode) : fs.openSync(output, "w");
  });
  let isSound = false;

  function finish(draftPath: string, isCutShort: boolean): void {
    if (isPiped && !force && wouldCutInput(file, draftPath, inputs)) {
      throw new UsageError(
        `${output} seems to be what came through the pipe, so it is unchanged; --force replaces it. The results are in ${draftPath}`,
      );
    }
    if (isPiped && !force && isCutShort) {
      fs.copyFileSync(file, `${beside}.old`, fs.constants.COPYFILE_EXCL);
      warn?.(`${output} may have fed the pipe, so what it held is kept in ${beside}.old`);
    }
    putInPlace(draftPath, file);
    dropState();
  }

  return {
    write(bytes) {
      isSound = false;
      lock.confirm();
      sink.write(bytes);
      isSound = true;
    },
    close(isCutShort = false) {
      try {
        sink.close();
        if (draft && isSound) finish(draft, isCutShort);
      } catch (error) {
        throw writeFailure(output, error);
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
    // A run's state and lock lie beside one name, and no call finds a file's others.
    if (target && !guard.force && target.nlink > 1 && target.size > 0) {
      throw new UsageError(
        `${path} has hard links, which may be another run's output or a backup; remove it first, or add --force to overwrite them all`,
      );
    }
    return fileSink(paths, lock, guard);
  });
}

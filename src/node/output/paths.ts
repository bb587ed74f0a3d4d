import {
  closeSync,
  lstatSync,
  openSync,
  readlinkSync,
  readSync,
  realpathSync,
  statSync,
} from "node:fs";
import { dirname, resolve } from "node:path";

/** An output, and the files that go with it. */
export interface RunPaths {
  /** As the user named it. */
  readonly output: string;
  /** What that leads to, through any links. */
  readonly file: string;
  readonly state: string;
  readonly lock: string;
}

/** A link's target need not exist yet, which rules out `realpath`. */
function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** They lie beside the file itself, so that every link to it finds the same state and lock. */
export function runPaths(output: string): RunPaths {
  const file = followLinks(output);
  return { output, file, state: `${file}.resume`, lock: `${file}.resume-lock` };
}

export function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

/** Up to `length` bytes from the start. Anything but an ordinary file has none. */
export function headOf(path: string, length: number): Buffer {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return Buffer.alloc(0);
  const [head, descriptor] = [Buffer.alloc(length), openSync(path, "r")];
  const read = readSync(descriptor, head);
  closeSync(descriptor);
  return head.subarray(0, read);
}

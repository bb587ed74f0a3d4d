import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";

/** The files of a resumable run. */
export interface RunPaths {
  /** As the user named it. */
  readonly output: string;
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
  return { output, state: `${file}.resume`, lock: `${file}.resume-lock` };
}

export function hasResumableRun({ state, lock }: RunPaths): boolean {
  return existsSync(state) || existsSync(lock);
}

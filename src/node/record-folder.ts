// A folder of files that are named by record number, such as 1.cnf and 1.drat.
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  rmSync,
  statSync,
} from "node:fs";
import { join, sep } from "node:path";
import type { Attachment } from "../batch/job.js";
import { UsageError } from "../core/errors.js";
import { writeAtomically } from "./atomic-write.js";
import { OutputError, writeFailure } from "./sink.js";
import type { ByteSource } from "./sources.js";
import { causeOf, codeOf } from "./system-error.js";

export interface FolderContents {
  /** The first is the one that every record has. */
  readonly extensions: readonly string[];
  /** How a file with that extension begins if this command wrote it. It vouches for the others. */
  readonly signature: string;
}

function writing<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const cause = codeOf(error) === "EEXIST" ? "it is a file; name a folder" : causeOf(error);
    throw new OutputError(`cannot write ${path}: ${cause}`);
  }
}

function beginsWith(path: string, signature: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const start = Buffer.alloc(signature.length);
  const descriptor = openSync(path, "r");
  readSync(descriptor, start);
  closeSync(descriptor);
  return start.toString() === signature;
}

export class RecordFolder {
  /**
   * Makes the folder, and removes an earlier run's files so that none can pass as this run's.
   * @throws UsageError, with nothing removed, if a numbered file is an input or is not ours.
   */
  constructor(
    private readonly path: string,
    { extensions, signature }: FolderContents,
    inputs: readonly ByteSource[],
  ) {
    writing(path, () => mkdirSync(path, { recursive: true }));
    const names = writing(path, () => readdirSync(path));
    const stale = extensions.toReversed().flatMap((extension) => {
      const pattern = new RegExp(`^[1-9]\\d*\\.${extension}$`);
      return names.filter((name) => pattern.test(name)).map((name) => join(path, name));
    });
    for (const file of stale) {
      const stats = writing(file, () => statSync(file, { bigint: true }));
      if (inputs.some((input) => input.reads(stats))) {
        throw new UsageError(`${file} is an input; write to another folder`);
      }
      if (!writing(file, () => beginsWith(file.replace(/\w+$/, extensions[0]), signature))) {
        throw new UsageError(
          `${file} is in the way, and does not look like this command's output; move it, or write to another folder`,
        );
      }
    }
    for (const file of stale) writing(file, () => rmSync(file));
  }

  /** Each file appears whole or not at all. */
  async write({ record, files }: Attachment): Promise<void> {
    for (const [extension, text] of Object.entries(files)) {
      const file = join(this.path, `${record}.${extension}`);
      await writeAtomically(file, text).catch((error) => {
        throw writeFailure(file, error);
      });
    }
  }
}

export function namesFolder(path: string): boolean {
  if (path.endsWith("/") || path.endsWith(sep)) return true;
  return path !== "-" && existsSync(path) && statSync(path).isDirectory();
}

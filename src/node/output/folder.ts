// A folder of files that are written together, such as the proofs 1.cnf and 1.drat.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, sep } from "node:path";
import { UsageError } from "../../core/errors.js";
import type { Attachment } from "../../run/task.js";
import { checkTarget, OutputError, writeFailure } from "../sink.js";
import { type Guard, locked } from "./door.js";
import type { Lock } from "./lock.js";
import { headOf } from "./paths.js";

export interface Contents {
  /** Whether the command writes a file of this name. */
  owns(name: string): boolean;
  /** The file whose start shows whether the command wrote this one. */
  witness(name: string): string;
  isSigned(start: string): boolean;
}

const SIGNED_BYTES = 1024;

/** Files that are named by record number. Every record has the first extension. */
export function numbered(extensions: readonly string[], signature: string): Contents {
  const pattern = RegExp(`^[1-9]\\d*\\.(${extensions.join("|")})$`);
  const witness = (name: string): string => name.replace(/\w+$/, extensions[0]);
  const isSigned = (start: string): boolean => start.startsWith(signature);
  return { owns: (name) => pattern.test(name), witness, isSigned };
}

export class Folder {
  private lock: Lock | undefined;
  /** An earlier run's files. They go at the first write, so that none can pass as this run's. */
  stale: string[] = [];

  private constructor(
    private readonly path: string,
    private readonly contents: Contents,
    private readonly guard: Guard,
  ) {}

  /** @throws CoverdanceError, having changed nothing, if a file in the way is an input or is not ours. */
  static async open(path: string, contents: Contents, guard: Guard): Promise<Folder> {
    const folder = new Folder(path, contents, guard);
    if (existsSync(path.replace(/(?<=.)\/$/, ""))) await folder.claim();
    return folder;
  }

  /** Each file appears whole or not at all. */
  async write(name: string, data: string | Uint8Array): Promise<void> {
    const [lock, file] = [this.lock ?? (await this.claim()), join(this.path, name)];
    lock.confirm();
    try {
      writeFileSync(lock.draft, data);
      for (const old of this.stale.splice(0)) rmSync(join(this.path, old));
      renameSync(lock.draft, file);
    } catch (error) {
      throw writeFailure(file, error);
    }
  }

  readonly keep = async ({ record, files }: Attachment): Promise<void> => {
    for (const [extension, text] of Object.entries(files))
      await this.write(`${record}.${extension}`, text);
  };

  private claim(): Promise<Lock> {
    const { path, contents, guard } = this;
    try {
      mkdirSync(path, { recursive: true });
    } catch (error) {
      const isFile = existsSync(path.replace(/\/$/, ""));
      throw isFile
        ? new OutputError(`cannot write ${path}: it is a file; name a folder`)
        : writeFailure(path, error);
    }
    return locked({ output: path, lock: join(path, ".coverdance-lock") }, (lock) => {
      const names = readdirSync(path).filter((name) => contents.owns(name));
      for (const name of names) {
        checkTarget(join(path, name), guard.inputs);
        const start = headOf(join(path, contents.witness(name)), SIGNED_BYTES);
        if (contents.isSigned(start.toString())) continue;
        throw new UsageError(
          `${join(path, name)} is in the way, and does not look like this command's output; move it, or write to another folder`,
        );
      }
      // A witness goes last, so that a crash leaves no file without one.
      const isWitness = (name: string): number => Number(contents.witness(name) === name);
      this.stale = names.sort((a, b) => isWitness(a) - isWitness(b));
      return (this.lock = lock);
    });
  }
}

export function namesFolder(path: string): boolean {
  if (path.endsWith("/") || path.endsWith(sep)) return true;
  return path !== "-" && existsSync(path) && statSync(path).isDirectory();
}

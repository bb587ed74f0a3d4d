// The lock is a folder of empty files, each named for the process that made it. A run adds its
// claim first and looks for others second, so of two that come together at least one sees the
// other. No name is used twice, so removing a dead claim can never remove a live one.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { OutputError } from "../sink.js";
import { codeOf } from "../system-error.js";
import { isRunning, type Owner, thisProcess } from "./owner.js";
import type { RunPaths } from "./paths.js";

export type LockPaths = Pick<RunPaths, "output" | "lock">;

const HEARTBEAT_MS = 500;
/** A claim whose process cannot be looked up is dead once it has been silent for this long. */
const SILENCE_MS = 5000;
/** Two runs that see each other both step back, and try again after a random pause. */
const ATTEMPTS = 6;
const MAX_PAUSE_MS = 80;
const CLAIM_NAME = /^([0-9a-f]+)\.([1-9]\d*)\.(\d*)\.[0-9a-f-]+$/;

function ownerOf(name: string): Owner | undefined {
  const match = CLAIM_NAME.exec(name);
  return match ? { machine: match[1], pid: Number(match[2]), startedAt: match[3] } : undefined;
}

/** Opening the file gets past what a network file system has cached. */
function lastBeat(claim: string): number | undefined {
  try {
    const descriptor = fs.openSync(claim, "r");
    const { mtimeMs } = fs.fstatSync(descriptor);
    fs.closeSync(descriptor);
    return mtimeMs;
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** Watches for a change, since another machine's clock may be far from ours. */
async function isBeating(claim: string): Promise<boolean> {
  const first = lastBeat(claim);
  for (let waited = 0; first !== undefined && waited < SILENCE_MS; waited += HEARTBEAT_MS) {
    await sleep(HEARTBEAT_MS);
    const latest = lastBeat(claim);
    if (latest !== first) return latest !== undefined;
  }
  return false;
}

/** One run's sole right to an output. It is given up when the process exits. */
export class Lock {
  /** Where the owner may make a file before it is put in place. No other file has this name. */
  readonly draft: string;
  private readonly claim: string;
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS).unref();

  private constructor(private readonly paths: LockPaths) {
    const { machine, pid, startedAt } = thisProcess();
    this.claim = join(paths.lock, [machine, pid, startedAt, randomUUID()].join("."));
    this.draft = `${this.claim}.draft`;
    process.once("exit", this.release);
  }

  /** @throws OutputError if a live run holds it. */
  static async take(paths: LockPaths): Promise<Lock> {
    for (let attempt = 1; ; attempt++) {
      const lock = new Lock(paths);
      lock.stake();
      const other = await lock.otherOwner();
      if (!other) return lock;
      lock.release();
      if (attempt === ATTEMPTS) {
        const where = other.machine === thisProcess().machine ? "" : " on another machine";
        throw new OutputError(
          `${paths.output} is in use by another run (process ${other.pid}${where}); wait for it, or stop it`,
        );
      }
      await sleep(Math.random() * MAX_PAUSE_MS);
    }
  }

  /** A run that was suspended may have been taken for dead, and must then write no more. */
  confirm(): void {
    if (fs.existsSync(this.claim)) return;
    throw new OutputError(`${this.paths.output}: this run has lost its lock ${this.paths.lock}`);
  }

  readonly release = (): void => {
    clearInterval(this.heartbeat);
    process.off("exit", this.release);
    try {
      fs.rmSync(this.draft, { force: true });
      fs.unlinkSync(this.claim);
      fs.rmdirSync(this.paths.lock);
    } catch {
      // The folder holds another's claim, or ours was removed.
    }
  };

  private stake(): void {
    for (;;) {
      try {
        fs.mkdirSync(this.paths.lock);
      } catch (error) {
        if (codeOf(error) !== "EEXIST") throw error;
      }
      try {
        return fs.writeFileSync(this.claim, "");
      } catch (error) {
        // A run that was leaving may have just removed the folder.
        const found = fs.lstatSync(this.paths.lock, { throwIfNoEntry: false });
        if (codeOf(error) !== "ENOENT" || found?.isSymbolicLink()) throw error;
      }
    }
  }

  /** The live owner of another claim, if there is one. It clears dead claims away as it goes. */
  private async otherOwner(): Promise<Owner | undefined> {
    for (const name of fs.readdirSync(this.paths.lock)) {
      const claim = join(this.paths.lock, name);
      const owner = ownerOf(name);
      if (!owner || claim === this.claim) continue;
      if (isRunning(owner) ?? (await isBeating(claim))) return owner;
      for (const dead of [`${claim}.draft`, claim]) fs.rmSync(dead, { force: true });
    }
    return undefined;
  }

  private beat(): void {
    const now = new Date();
    // A claim that is gone is reported by `confirm`, before the next write.
    fs.utimes(this.claim, now, now, () => {});
  }
}

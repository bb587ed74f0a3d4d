// Names a process so that another can tell, later, whether it still runs.
import { createHash } from "node:crypto";
import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { codeOf, orEmpty } from "../system-error.js";

export interface Owner {
  /** Equal for processes that see the same process ids. */
  readonly machine: string;
  readonly pid: number;
  /** Tells apart the processes that have had one id. Empty where the system does not say. */
  readonly startedAt: string;
}

/** Fields of /proc/PID/stat, counted from the one after the program's name. */
const STATE_FIELD = 0;
const START_TIME_FIELD = 19;

function statusOf(pid: number): { state?: string; startedAt?: string } {
  const text = orEmpty(() => readFileSync(`/proc/${pid}/stat`, "latin1"));
  if (text === "") return {};
  const fields = text.slice(text.lastIndexOf(")") + 2).split(" ");
  return { state: fields[STATE_FIELD], startedAt: fields[START_TIME_FIELD] };
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

export function thisProcess(): Owner {
  const boot = orEmpty(() => readFileSync("/proc/sys/kernel/random/boot_id", "latin1"));
  const container = orEmpty(() => readlinkSync("/proc/self/ns/pid"));
  const machine = createHash("sha256").update([hostname(), boot, container].join()).digest("hex");
  const { pid } = process;
  return { machine: machine.slice(0, 12), pid, startedAt: statusOf(pid).startedAt ?? "" };
}

/** Undefined if the system cannot say: on another machine, or where an id may have been reused. */
export function isRunning(owner: Owner): boolean | undefined {
  if (owner.machine !== thisProcess().machine) return undefined;
  if (!exists(owner.pid)) return false;
  const { state, startedAt } = statusOf(owner.pid);
  if (!startedAt || !owner.startedAt) return undefined;
  return startedAt === owner.startedAt && state !== "Z";
}

// A run's end of the queue.
import { randomUUID } from "node:crypto";
import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { VERSION } from "../core/version.js";
import { type Executor, type Piece, type Task, TASKS_PER_THREAD } from "../run/task.js";
import { counted } from "../write/wording.js";
import type { Address } from "./address.js";
import {
  atMost,
  Connection,
  isOutage,
  type Log,
  QUEUE_NAME,
  QueueError,
  repeat,
} from "./connection.js";
import { Mailbox, type Ticket } from "./mailbox.js";
import { readRoster, type Roster } from "./roster.js";
import { packTask, unpackPieces } from "./wire.js";

const MAX_TASKS = 4096;
const ROUND_MS = 500;
const CLOSE_WITHIN_MS = 250;
/** A record travels again with each slice of its search, so a large one gets longer slices. */
const SLICE = { leastMs: 250, bytesPerMs: 2048, mostMs: 4000 };

/**
 * Which of the jobs in ARGV are neither in a list nor locked by a worker. The keys are BullMQ's
 * `wait` and `active` lists, and then each job's lock.
 */
const MISSING_JOBS = `
  local listed, missing = {}, {}
  for list = 1, 2 do
    for _, job in ipairs(redis.call("LRANGE", KEYS[list], 0, -1)) do listed[job] = true end
  end
  for i, job in ipairs(ARGV) do
    if not listed[job] and redis.call("EXISTS", KEYS[i + 2]) == 0 then table.insert(missing, job) end
  end
  return missing`;

interface Pending {
  readonly task: Task;
  readonly resolve: (pieces: Piece[]) => void;
  readonly reject: (error: unknown) => void;
  /** Rounds since it was last sent. */
  age: number;
}

/** A task may run any number of times, but it is settled once: by the first answer to its number. */
export class ClusterExecutor implements Executor {
  readonly sliceMs = SLICE.leastMs;
  onGrowth: (() => void) | undefined;
  private readonly id = randomUUID();
  private readonly pending = new Map<number, Pending>();
  private readonly stopped = new AbortController();
  private readonly mailbox: Mailbox;
  private readonly queue: Queue<Ticket>;
  private readonly listener: Redis;
  private sent = 0;
  private roster: Roster | undefined;
  private hadWorkers = false;
  private failure: Error | undefined;

  private constructor(
    private readonly connection: Connection,
    private readonly log: Log,
  ) {
    this.mailbox = new Mailbox(connection.redis, this.id);
    this.listener = connection.redis.duplicate();
    this.queue = new connection.bull.Queue<Ticket>(QUEUE_NAME, {
      ...connection.bullOptions,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true, stackTraceLimit: 0 },
      // Nothing here reads the events.
      streams: { events: { maxLen: 10 } },
    });
    // The connection reports outages, and any other fault fails the command that met it.
    this.queue.on("error", () => {});
  }

  /** @throws QueueError if the server cannot be used, or all its workers are of other versions. */
  static async open(address: Address, log: Log): Promise<ClusterExecutor> {
    const executor = new ClusterExecutor(await Connection.open(address, log), log);
    await executor.attempt(executor.countWorkers());
    if (executor.failure) {
      await executor.close();
      throw executor.failure;
    }
    void executor.listen();
    void repeat(ROUND_MS, executor.stopped.signal, () => executor.attempt(executor.round()));
    return executor;
  }

  /** With no workers, one task waits for the first to come. */
  get capacity(): number {
    return Math.min(TASKS_PER_THREAD * (this.roster?.threads ?? 0), MAX_TASKS) || 1;
  }

  get fullCapacity(): number {
    return this.capacity;
  }

  run(task: Task): Promise<Piece[]> {
    if (this.failure) return Promise.reject(this.failure);
    const forSize = task.key ? Math.floor(task.shard.bytes.length / SLICE.bytesPerMs) : 0;
    const sliceMs = Math.min(Math.max(task.sliceMs, forSize), SLICE.mostMs);
    return new Promise((resolve, reject) => {
      const number = this.sent++;
      const pending = { task: { ...task, sliceMs }, resolve, reject, age: 0 };
      this.pending.set(number, pending);
      void this.attempt(this.send(number, pending));
    });
  }

  /** A job that a worker holds cannot be removed, but the worker drops it once its task is gone. */
  async close(): Promise<void> {
    this.stopped.abort();
    this.listener.disconnect();
    const removals = [...this.pending.keys()].map((task) => this.queue.remove(this.jobId(task)));
    this.pending.clear();
    await atMost(CLOSE_WITHIN_MS, [this.mailbox.clear(), ...removals]);
    this.connection.redis.disconnect();
  }

  private jobId(task: number): string {
    return `${this.id}-${task}`;
  }

  /** A ticket that overtakes its task in an outage is dropped, and then found to be lost. */
  private async send(task: number, pending: Pending): Promise<void> {
    pending.age = 0;
    const ticket = { version: VERSION, run: this.id, task };
    await Promise.all([
      this.mailbox.put(task, packTask(pending.task)),
      this.queue.add("task", ticket, { jobId: this.jobId(task) }),
    ]);
  }

  private async listen(): Promise<void> {
    while (!this.stopped.signal.aborted) await this.attempt(this.takeAnswer());
  }

  private async takeAnswer(): Promise<void> {
    const answer = await this.mailbox.nextAnswer(this.listener);
    if (!answer) return;
    const [task, message] = answer;
    const pending = this.pending.get(task);
    pending?.resolve(unpackPieces(message, pending.task));
    this.pending.delete(task);
  }

  private async round(): Promise<void> {
    await Promise.all([this.mailbox.renew(), this.countWorkers(), this.resendLost()]);
  }

  /**
   * BullMQ hands on the job of a worker that dies. This covers every other loss: a worker that left
   * in mid-task, a server that restarted, and keys that expired or were evicted. Whichever key went,
   * the task ends up with no answer, and no job that a worker holds or could take.
   */
  private async resendLost(): Promise<void> {
    const old = [...this.pending].filter(([, pending]) => pending.age++ > 1);
    if (old.length === 0) return;
    const jobs = old.map(([task]) => this.jobId(task));
    const names = ["wait", "active", ...jobs.map((job) => `${job}:lock`)];
    const keys = names.map((name) => this.queue.toKey(name));
    const reply = await this.connection.redis.eval(MISSING_JOBS, keys.length, ...keys, ...jobs);
    const missing = new Set(reply as string[]);
    if (missing.size === 0 || (await this.mailbox.hasAnswers())) return;
    const resend = async ([task, pending]: [number, Pending]): Promise<void> => {
      // BullMQ ignores a job whose id it still knows.
      await this.queue.remove(this.jobId(task));
      if (this.pending.has(task)) await this.send(task, pending);
    };
    await Promise.all(old.filter((_, i) => missing.has(jobs[i])).map(resend));
  }

  private async countWorkers(): Promise<void> {
    const before = this.roster;
    const now = (this.roster = await readRoster(this.connection.redis));
    const { title } = this.connection;
    const others = now.otherVersions.join(" and ");
    this.hadWorkers ||= now.workers > 0;
    if (others && !this.hadWorkers) {
      throw new QueueError(
        `the workers at ${title} run coverdance ${others}, but this is ${VERSION}; use one version everywhere`,
      );
    }
    if (others && others !== before?.otherVersions.join(" and ")) {
      this.log.warn(`workers of coverdance ${others} cannot serve this run, which is ${VERSION}`);
    }
    if (now.threads === before?.threads) return;
    if (now.workers === 0) {
      this.log.warn(`no workers at ${title}; waiting for one (coverdance worker --queue URL)`);
      return;
    }
    this.log.inform(`${counted(now.workers, "worker")} with ${counted(now.threads, "thread")}`);
    this.onGrowth?.();
  }

  /** An error fails the run, except in an outage: a later round makes up for that. */
  private async attempt(work: Promise<void>): Promise<void> {
    try {
      await work;
    } catch (error) {
      if (this.stopped.signal.aborted || isOutage(error)) return;
      this.stopped.abort();
      this.failure = error instanceof QueueError ? error : this.connection.failure(error);
      for (const { reject } of this.pending.values()) reject(this.failure);
    }
  }
}

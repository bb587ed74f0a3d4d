// A run's end of the queue.
import { randomUUID } from "node:crypto";
import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { type Executor, type Piece, type Task, TASKS_PER_THREAD } from "../batch/task.js";
import { VERSION } from "../core/version.js";
import { counted } from "../report/wording.js";
import type { Address } from "./address.js";
import { Link, type Notify, QueueError } from "./link.js";
import { Mailbox, PREFIX, QUEUE_NAME, type Ticket } from "./mailbox.js";
import { readRoster, type Workforce } from "./roster.js";
import { atMost, repeat } from "./timing.js";
import { packTask, unpackPieces } from "./wire.js";

const MAX_TASKS = 4096;
const ROUND_MS = 500;
const CLOSE_WITHIN_MS = 250;
/** A record travels again with each slice of its search, so a large one gets longer slices. */
const SLICE = { leastMs: 250, bytesPerMs: 2048, mostMs: 4000 };

export interface Voice {
  /** For what the user must know. */
  readonly warn: Notify;
  /** For what `--quiet` hides. */
  readonly inform: Notify;
}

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
  private readonly closing = new AbortController();
  private readonly mailbox: Mailbox;
  private readonly queue: Queue<Ticket>;
  private readonly listener: Redis;
  private sent = 0;
  private workforce: Workforce | undefined;
  private hadWorkers = false;
  private failure: Error | undefined;

  private constructor(
    private readonly link: Link,
    private readonly voice: Voice,
  ) {
    this.mailbox = new Mailbox(link.redis, this.id);
    this.listener = link.duplicate();
    this.queue = new link.bull.Queue<Ticket>(QUEUE_NAME, {
      connection: link.redis,
      prefix: PREFIX,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true, stackTraceLimit: 0 },
      // Nothing here reads the events.
      streams: { events: { maxLen: 10 } },
    });
    // The link reports outages, and any other fault fails the command that met it.
    this.queue.on("error", () => {});
  }

  /** @throws QueueError if there is no server, or if all its workers are of other versions. */
  static async open(address: Address, voice: Voice): Promise<ClusterExecutor> {
    const executor = new ClusterExecutor(await Link.open(address, voice.warn), voice);
    const fail = (error: unknown): void => executor.fail(error);
    await executor.countWorkers().catch(fail);
    if (executor.failure) {
      await executor.close();
      throw executor.failure;
    }
    executor.listen().catch(fail);
    repeat(ROUND_MS, executor.closing.signal, () => executor.round()).catch(fail);
    return executor;
  }

  /** With no workers, one task waits for the first to come. */
  get capacity(): number {
    return Math.min(TASKS_PER_THREAD * this.workforce!.threads, MAX_TASKS) || 1;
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
      this.send(number, pending).catch((error: unknown) => this.fail(error));
    });
  }

  /** A job that a worker holds cannot be removed, but the worker drops it once its task is gone. */
  async close(): Promise<void> {
    this.closing.abort();
    this.listener.disconnect();
    const removals = [...this.pending.keys()].map((task) => this.queue.remove(this.jobId(task)));
    this.pending.clear();
    await atMost(CLOSE_WITHIN_MS, [this.mailbox.clear(), ...removals]);
    this.link.redis.disconnect();
  }

  private jobId(task: number): string {
    return `${this.id}-${task}`;
  }

  /** Both go over one connection, so the task is there before its ticket. */
  private async send(task: number, pending: Pending): Promise<void> {
    pending.age = 0;
    const ticket = { version: VERSION, run: this.id, task };
    await Promise.all([
      this.mailbox.put(task, packTask(pending.task)),
      this.queue.add("task", ticket, { jobId: this.jobId(task) }),
    ]);
  }

  private async listen(): Promise<void> {
    while (!this.closing.signal.aborted) {
      const answer = await this.mailbox.nextAnswer(this.listener);
      const pending = answer && this.pending.get(answer[0]);
      if (!pending) continue;
      pending.resolve(unpackPieces(answer[1], pending.task));
      this.pending.delete(answer[0]);
    }
  }

  private async round(): Promise<void> {
    await Promise.all([this.mailbox.renew(), this.countWorkers(), this.resendLost()]);
  }

  /**
   * BullMQ hands on the job of a worker that dies. This covers every other loss: a worker that left
   * in mid-task, a server that restarted, or keys that expired while the run was suspended.
   */
  private async resendLost(): Promise<void> {
    const old = [...this.pending].filter(([, pending]) => pending.age++ > 1);
    const jobKeys = old.map(([task]) => this.queue.toKey(this.jobId(task)));
    const found = await Promise.all(jobKeys.map((key) => this.link.redis.exists(key)));
    if (!found.includes(0) || (await this.mailbox.hasAnswers())) return;
    const lost = old.filter(([task], i) => !found[i] && this.pending.has(task));
    await Promise.all(lost.map(([task, pending]) => this.send(task, pending)));
  }

  private async countWorkers(): Promise<void> {
    const before = this.workforce;
    const now = (this.workforce = await readRoster(this.link.redis));
    const { title } = this.link;
    const others = now.otherVersions.join(" and ");
    this.hadWorkers ||= now.workers > 0;
    if (others && !this.hadWorkers) {
      throw new QueueError(
        `the workers at ${title} run coverdance ${others}, but this is ${VERSION}; use one version everywhere`,
      );
    }
    if (others && others !== before?.otherVersions.join(" and ")) {
      this.voice.warn(`workers of coverdance ${others} cannot serve this run, which is ${VERSION}`);
    }
    if (now.threads === before?.threads) return;
    if (now.workers === 0) {
      this.voice.warn(`no workers at ${title}; waiting for one (coverdance worker --queue URL)`);
      return;
    }
    this.voice.inform(`${counted(now.workers, "worker")} with ${counted(now.threads, "thread")}`);
    this.onGrowth?.();
  }

  private fail(error: unknown): void {
    if (this.closing.signal.aborted) return;
    this.failure ??= error instanceof QueueError ? error : this.link.failure(error);
    for (const { reject } of this.pending.values()) reject(this.failure);
  }
}

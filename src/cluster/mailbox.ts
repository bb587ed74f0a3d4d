// BullMQ carries only tickets. Its jobs are JSON, and it copies every result into a stream that all
// runs read, so the bytes lie beside it, in two keys that expire unless their run renews them:
//
//   coverdance:RUN:tasks     hash: a task's number → its message, until it is answered
//   coverdance:RUN:answers   list: a task's number, a space, and the message of its pieces
import type { Redis } from "ioredis";
import { PREFIX } from "./connection.js";

/** How long a killed run's keys outlast it. */
const LEASE_MS = 20_000;
const SPACE = 32;
const BLOCK_SECONDS = 1;

/** The data of a BullMQ job. */
export interface Ticket {
  readonly version: string;
  readonly run: string;
  readonly task: number;
}

const PUT = `
  redis.call("HSET", KEYS[1], ARGV[1], ARGV[2])
  redis.call("PEXPIRE", KEYS[1], ARGV[3])`;

/**
 * Only the first answer to a task that is still wanted is kept. A full server lets a script go on
 * once it has written, so deleting first lets workers drain it.
 */
const ANSWER = `
  if redis.call("HDEL", KEYS[1], ARGV[1]) == 0 then return end
  redis.call("RPUSH", KEYS[2], ARGV[2])
  redis.call("PEXPIRE", KEYS[2], ARGV[3])`;

/** One run's tasks and answers on the server. */
export class Mailbox {
  private readonly tasks: string;
  private readonly answers: string;

  constructor(
    private readonly redis: Redis,
    run: string,
  ) {
    this.tasks = `${PREFIX}:${run}:tasks`;
    this.answers = `${PREFIX}:${run}:answers`;
  }

  async put(task: number, message: Buffer): Promise<void> {
    await this.redis.eval(PUT, 1, this.tasks, task, message, LEASE_MS);
  }

  /** Null if the task is answered, or its run has ended. */
  get(task: number): Promise<Buffer | null> {
    return this.redis.hgetBuffer(this.tasks, String(task));
  }

  async isWanted(task: number): Promise<boolean> {
    return (await this.redis.hexists(this.tasks, String(task))) === 1;
  }

  async answer(task: number, message: Buffer): Promise<void> {
    const entry = Buffer.concat([Buffer.from(`${task} `), message]);
    await this.redis.eval(ANSWER, 2, this.tasks, this.answers, task, entry, LEASE_MS);
  }

  /** Blocks `client` for a while, and gives nothing if no answer comes. */
  async nextAnswer(client: Redis): Promise<[task: number, message: Buffer] | undefined> {
    const entry = (await client.blpopBuffer(this.answers, BLOCK_SECONDS))?.[1];
    if (!entry) return undefined;
    const end = entry.indexOf(SPACE);
    return [Number(entry.toString("latin1", 0, end)), entry.subarray(end + 1)];
  }

  async hasAnswers(): Promise<boolean> {
    return (await this.redis.exists(this.answers)) === 1;
  }

  async renew(): Promise<void> {
    await Promise.all([this.tasks, this.answers].map((key) => this.redis.pexpire(key, LEASE_MS)));
  }

  async clear(): Promise<void> {
    await this.redis.del(this.tasks, this.answers);
  }
}

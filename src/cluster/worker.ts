// A worker's end of the queue.
import { once } from "node:events";
import { hostname } from "node:os";
import type { Redis } from "ioredis";
import { loadJob } from "../commands/index.js";
import { errorData, InputError } from "../core/errors.js";
import { VERSION } from "../core/version.js";
import { Pool } from "../node/pool.js";
import { counted } from "../write/wording.js";
import type { Address } from "./address.js";
import { atMost, Connection, isRefusal, type Log, QUEUE_NAME, repeat } from "./connection.js";
import { Mailbox } from "./mailbox.js";
import { RosterEntry } from "./roster.js";
import { parseTicket } from "./schema.js";
import { packPieces, unpackTask } from "./wire.js";

const ROUND_MS = 1000;
/** Long enough for a slice to end. */
const FINISH_WITHIN_MS = 400;
const LEAVE_WITHIN_MS = 200;

const BULL_OPTIONS = {
  // A dead worker's jobs go to another within about five seconds, however often that happens.
  lockDuration: 3000,
  lockRenewTime: 1000,
  stalledInterval: 1000,
  maxStalledCount: 2 ** 31 - 1,
  runRetryDelay: 1000,
  // In seconds: how soon an idle worker finds a job if the key that should wake it is lost.
  drainDelay: 1,
  removeOnComplete: { count: 0 },
  removeOnFail: { count: 0 },
};

/** Takes tickets to answers. The search runs in the pool, so this thread can keep its locks. */
class TaskServer {
  /** Each task in hand, and how to tell whether its run still wants it. */
  private readonly inHand = new Map<AbortController, () => Promise<boolean>>();
  /** Those that were in hand a round ago. Most tasks end sooner, and need no asking. */
  private older = new Set<AbortController>();

  constructor(
    private readonly redis: Redis,
    private readonly pool: Pool,
    private readonly log: Log,
  ) {}

  async serve(data: unknown): Promise<void> {
    const { version, run, task } = parseTicket(data);
    const mailbox = new Mailbox(this.redis, run);
    const message = await mailbox.get(task);
    if (!message) return;
    const control = new AbortController();
    this.inHand.set(control, () => mailbox.isWanted(task));
    const answer = await this.answer(version, message, control.signal);
    this.inHand.delete(control);
    if (answer) await mailbox.answer(task, answer);
  }

  /** Work that cannot pause might otherwise hold a thread for hours after its run has ended. */
  async dropUnwanted(): Promise<void> {
    const held = [...this.inHand].filter(([control]) => this.older.has(control));
    this.older = new Set(this.inHand.keys());
    for (const [control, isWanted] of held) if (!(await isWanted())) control.abort();
  }

  dropAll(): void {
    for (const control of this.inHand.keys()) control.abort();
  }

  /** Nothing for a task that was dropped. A task that cannot be run is answered with the reason. */
  private async answer(
    version: string,
    message: Buffer,
    signal: AbortSignal,
  ): Promise<Buffer | undefined> {
    try {
      if (version !== VERSION) {
        throw new InputError(`it is from coverdance ${version}, and the worker runs ${VERSION}`);
      }
      const task = unpackTask(message);
      await loadJob(task.spec);
      return packPieces(await this.pool.run(task, signal));
    } catch (cause) {
      if (signal.aborted) return undefined;
      const error = errorData(cause, `the worker on ${hostname()} refused a task`);
      this.log.warn(error.message);
      return packPieces([{ type: "error", error }]);
    }
  }
}

/**
 * Serves every run on the queue until `signal` aborts.
 * @throws QueueError as soon as the server refuses something that a worker needs.
 */
export async function serveQueue(
  address: Address,
  threads: number,
  log: Log,
  signal: AbortSignal,
): Promise<void> {
  const connection = await Connection.open(address, log);
  const stop = new AbortController();
  const stopped = once(stop.signal, "abort");
  if (signal.aborted) stop.abort();
  signal.addEventListener("abort", () => stop.abort());

  let refusal: unknown;
  // Other errors are outages, which the connection reports, or lost jobs, which their run resends.
  const stopIfRefused = (error: unknown): void => {
    if (!isRefusal(error)) return;
    refusal ??= error;
    stop.abort();
  };

  const server = new TaskServer(connection.redis, new Pool(threads), log);
  const options = { ...BULL_OPTIONS, ...connection.bullOptions, concurrency: threads };
  const worker = new connection.bull.Worker(QUEUE_NAME, ({ data }) => server.serve(data), options);
  worker.on("error", stopIfRefused).on("failed", (_, error) => {
    if (error instanceof InputError) log.warn(`refused a job: ${error.message}`);
    else stopIfRefused(error);
  });
  const hasAskedForJob = new Promise<void>((resolve) => {
    worker.once("drained", resolve).once("active", () => resolve());
  });

  const entry = new RosterEntry(connection.redis, threads);
  const round = (): Promise<unknown> =>
    Promise.all([entry.renew(), server.dropUnwanted()]).catch(stopIfRefused);
  await Promise.race([stopped, hasAskedForJob.then(round)]);
  if (!stop.signal.aborted) {
    log.inform(`serving ${connection.title} with ${counted(threads, "thread")}; Ctrl-C stops`);
  }
  void repeat(ROUND_MS, stop.signal, round);

  await stopped;
  const leaving = [entry.remove(), worker.close()];
  await atMost(FINISH_WITHIN_MS, leaving);
  server.dropAll();
  await atMost(LEAVE_WITHIN_MS, leaving);
  if (refusal) throw connection.failure(refusal);
}

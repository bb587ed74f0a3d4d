// A worker's end of the queue.
import { once } from "node:events";
import { hostname } from "node:os";
import { loadJob } from "../batch/jobs/index.js";
import type { Piece } from "../batch/task.js";
import { errorData, InputError, messageOf } from "../core/errors.js";
import { VERSION } from "../core/version.js";
import { Pool } from "../node/pool.js";
import { counted } from "../report/wording.js";
import type { Address } from "./address.js";
import type { Voice } from "./executor.js";
import { Link } from "./link.js";
import { Mailbox, PREFIX, QUEUE_NAME, type Ticket } from "./mailbox.js";
import { RosterEntry } from "./roster.js";
import { fields, matching, text, whole } from "./shape.js";
import { atMost, repeat } from "./timing.js";
import { packPieces, unpackTask } from "./wire.js";

const ROUND_MS = 1000;
/** Long enough for a slice to end. */
const FINISH_WITHIN_MS = 400;
const LEAVE_WITHIN_MS = 200;

const BULL_OPTIONS = {
  prefix: PREFIX,
  // A dead worker's jobs go to another within about five seconds, however often that happens.
  lockDuration: 3000,
  lockRenewTime: 1000,
  stalledInterval: 1000,
  maxStalledCount: 2 ** 31 - 1,
  runRetryDelay: 1000,
  removeOnComplete: { count: 0 },
  removeOnFail: { count: 0 },
};

const TICKET = fields<Ticket>({
  version: text(64),
  run: matching(/^[0-9a-f-]{36}$/, "a run's id"),
  task: whole(),
});

/** Takes tickets to answers. The search runs in the pool, so this thread can keep its locks. */
class Desk {
  /** Each task in hand, and how to tell whether its run still wants it. */
  private readonly inHand = new Map<AbortController, () => Promise<boolean>>();
  private older = new Set<AbortController>();

  constructor(
    private readonly link: Link,
    private readonly pool: Pool,
    private readonly voice: Voice,
  ) {}

  async serve(data: unknown): Promise<void> {
    TICKET(data, "ticket");
    const { version, run, task } = data as Ticket;
    const mailbox = new Mailbox(this.link.redis, run);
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
      this.voice.warn(error.message);
      return packPieces([{ type: "error", error } satisfies Piece]);
    }
  }
}

/** Serves every run on the queue until `signal` aborts. */
export async function serveQueue(
  address: Address,
  threads: number,
  voice: Voice,
  signal: AbortSignal,
): Promise<void> {
  const link = await Link.open(address, voice.warn);
  const entry = new RosterEntry(link.redis, threads);
  await entry.renew().catch((error: unknown) => Promise.reject(link.failure(error)));

  let lastReport = "";
  const report = (error: unknown): void => {
    // The link has spoken for an outage, and a lost lock only means that a task runs twice.
    if (link.redis.status !== "ready" || /\block\b|ECONN|Missing key/i.test(messageOf(error)))
      return;
    const { message } = link.failure(error);
    if (message !== lastReport) voice.warn((lastReport = message));
  };
  const desk = new Desk(link, new Pool(threads), voice);
  const options = { ...BULL_OPTIONS, connection: link.redis, concurrency: threads };
  const worker = new link.bull.Worker(QUEUE_NAME, ({ data }) => desk.serve(data), options);
  worker.on("error", report).on("failed", (_, error) => {
    if (error instanceof InputError) voice.warn(`refused a job: ${error.message}`);
    else report(error);
  });
  void repeat(ROUND_MS, signal, async () => {
    await Promise.all([entry.renew(), desk.dropUnwanted()]).catch(report);
  });
  voice.inform(`serving ${link.title} with ${counted(threads, "thread")}; Ctrl-C stops`);

  if (!signal.aborted) await once(signal, "abort");
  const leaving = [entry.remove(), worker.close()];
  await atMost(FINISH_WITHIN_MS, leaving);
  desk.dropAll();
  await atMost(LEAVE_WITHIN_MS, leaving);
}

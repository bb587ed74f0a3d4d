// The connection to the server, and the only place that loads the optional libraries.
import { setTimeout as sleep } from "node:timers/promises";
import type * as Bull from "bullmq";
import type { Command, Redis } from "ioredis";
import { CoverdanceError, messageOf, UsageError } from "../core/errors.js";
import { VERSION } from "../core/version.js";
import { codeOf } from "../node/system-error.js";
import type { Address } from "./address.js";

/** Every key begins with this and a colon. */
export const PREFIX = "coverdance";
/** Each version has its own queue, so that no worker is handed another's job. */
export const QUEUE_NAME = `jobs-${VERSION}`;

const CONNECT_WITHIN_MS = 5000;
const RECONNECT_MS = 500;
/** Far longer than any of our commands blocks. */
const SILENT_SECONDS = 10;
/** No answer can come while a task or its result is still on its way over a link this slow. */
const SLOW_BYTES_PER_SECOND = 2 ** 18;
/** What ioredis's `reconnectOnError` returns to have the refused command sent again. */
const RECONNECT_AND_RESEND = 2;

/** The server cannot be reached, or will not do what is asked. */
export class QueueError extends CoverdanceError {
  override name = "QueueError";
}

export interface Log {
  /** For what the user must know. */
  readonly warn: (text: string) => void;
  /** For what `--quiet` hides. */
  readonly inform: (text: string) => void;
}

/** Errors, and what each means to the user. `$1` stands for the pattern's group. */
type Causes = readonly (readonly [RegExp, string])[];

/** Refusals that pass. Before Redis 7, a script's error has its code in the middle. */
const OUTAGES: Causes = [
  [/\b(READONLY|UNBLOCKED) /, "is a replica (READONLY)"],
  [/\bMASTERDOWN /, "has lost its primary (MASTERDOWN)"],
  [/\bNOREPLICAS /, "has too few replicas (NOREPLICAS)"],
  [/\bOOM /, "has reached its maxmemory (OOM)"],
  [/\bMISCONF /, "cannot write to its disk (MISCONF)"],
  [/^LOADING /, "is loading its data (LOADING)"],
  [/^BUSY /, "is held up by a script (BUSY)"],
  [/^ERR max number of clients/, "has reached its max number of clients"],
];

const SEE_ACL = "docs/reference/long-runs.md lists what is needed";

const FAILURES: Causes = [
  [/ECONNREFUSED/, "nothing is listening there; start one with redis-server"],
  [/ENOTFOUND|EAI_AGAIN/, "no host has that name"],
  [/^NOAUTH/, "it needs a password; set COVERDANCE_QUEUE_PASSWORD"],
  [/^WRONGPASS/, "it refused the user name or the password"],
  [
    /self.signed|unable to (verify|get)/,
    "its certificate is not trusted; name the signer's in NODE_EXTRA_CA_CERTS",
  ],
  [/ECONNRESET|EPIPE|Connection is closed/, "it hung up; if it uses TLS, write rediss://"],
  [
    /^(CROSSSLOT|CLUSTERDOWN|MOVED) |in cluster mode/,
    "it is in cluster mode, which is not supported; use a server with cluster-enabled no",
  ],
  [/no permissions to run the '([\w|]+)'/, `its ACL does not allow the command $1; ${SEE_ACL}`],
  [/script can't run this command/, `its ACL does not allow a command (see ACL LOG); ${SEE_ACL}`],
  [/(no permissions to|can't) access .*key/i, `its ACL does not allow the keys ${PREFIX}:*`],
];

function causeAmong(causes: Causes, text: string): string | undefined {
  for (const [pattern, cause] of causes) {
    const match = pattern.exec(text);
    if (match) return cause.replace("$1", match[1]);
  }
  return undefined;
}

/** The command that the server answered with this error, if any. */
function commandOf(error: unknown): string {
  return (error as { command?: { name: string } }).command?.name ?? "";
}

export function isOutage(error: unknown): boolean {
  return causeAmong(OUTAGES, messageOf(error)) !== undefined;
}

/** Whether the server said no, and would say so again. */
export function isRefusal(error: unknown): boolean {
  return error instanceof Error && error.name === "ReplyError" && !isOutage(error);
}

/** Waits for work that is worth a try, but must not hold up an exit if the server is away. */
export async function atMost(ms: number, work: readonly Promise<unknown>[]): Promise<void> {
  await Promise.race([Promise.allSettled(work), sleep(ms, undefined, { ref: false })]);
}

/** Does a chore until `signal` aborts. Rounds never overlap, so none pile up during an outage. */
export async function repeat(
  pauseMs: number,
  signal: AbortSignal,
  chore: () => Promise<unknown>,
): Promise<void> {
  for (;;) {
    await sleep(pauseMs, undefined, { signal }).catch(() => {});
    if (signal.aborted) return;
    await chore();
  }
}

async function loadLibraries(): Promise<[typeof Bull, typeof Redis]> {
  // With this set, ioredis logs every command, and the password among them.
  delete process.env.DEBUG;
  try {
    const [bull, { Redis }] = await Promise.all([import("bullmq"), import("ioredis")]);
    return [bull, Redis];
  } catch (error) {
    if (codeOf(error) !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new UsageError(
      "--queue needs two more packages; run npm install bullmq ioredis (with -g, if coverdance is global)",
    );
  }
}

/**
 * Calls `onSilence` if the client's present socket is too long in answering. ioredis's `socketTimeout`
 * would cut off a large upload at every try, and count the time for which this process was suspended.
 */
function watchForSilence(redis: Redis, onSilence: () => void): void {
  const { stream } = redis;
  let [bytesRead, seconds] = [0, 0];
  const timer = setInterval(() => {
    if (stream.destroyed) return clearInterval(timer);
    const oldest = redis.commandQueue.peekFront()?.command as Command | undefined;
    seconds = oldest && stream.bytesRead === bytesRead ? seconds + 1 : 0;
    bytesRead = stream.bytesRead;
    const sent = oldest?.args.find((arg) => Buffer.isBuffer(arg))?.length ?? 0;
    if (seconds > SILENT_SECONDS + sent / SLOW_BYTES_PER_SECOND) onSilence();
  }, 1000).unref();
}

/**
 * Once it is open, it outlasts any outage: commands wait until the server takes them. Only a server
 * that turns away a new connection fails them, with an error for which `isOutage` may hold.
 */
export class Connection {
  readonly redis: Redis;
  private readonly clients: Redis[] = [];
  private isOpen = false;
  /** What has been said of the present outage. */
  private readonly warnings = new Set<string>();
  private recovery: NodeJS.Timeout | undefined;

  private constructor(
    readonly bull: typeof Bull,
    private readonly Client: typeof Redis,
    private readonly address: Address,
    private readonly log: Log,
  ) {
    this.redis = this.newClient();
  }

  /** @throws QueueError if the first attempt to connect fails, or the server cannot hold a queue. */
  static async open(address: Address, log: Log): Promise<Connection> {
    const connection = new Connection(...(await loadLibraries()), address, log);
    try {
      await connection.whenReady();
      connection.watch();
      // Cluster mode refuses two keys at once, and so does an ACL that leaves some of ours out.
      await connection.redis.exists(`${PREFIX}:any`, `${PREFIX}:other`);
    } catch (error) {
      connection.redis.disconnect();
      throw connection.failure(error);
    }
    return connection;
  }

  get title(): string {
    return this.address.title;
  }

  /** What BullMQ's queue and worker share. Its version check needs INFO, which ACLs often forbid. */
  get bullOptions(): Pick<Bull.QueueOptions, "connection" | "prefix" | "skipVersionCheck"> {
    return { connection: this.redis, prefix: PREFIX, skipVersionCheck: true };
  }

  /** Every error from a library passes through here, since a server may quote what it was sent. */
  failure(error: unknown): QueueError {
    let text = messageOf(error) || String(codeOf(error));
    const known = causeAmong(FAILURES, text);
    const { password } = this.address.options;
    const wasSent = /^(auth|hello)$/.test(commandOf(error));
    if (password && wasSent) text = text.replaceAll(password, "***");
    // Neither a command's arguments nor a place in a script is part of the cause.
    text = text.replace(/(,? with args | script: .*@).*|@user_script: ?\d+: /gs, "").trim();
    return new QueueError(`cannot use the queue at ${this.title}: ${known ?? text}`);
  }

  private newClient(): Redis {
    const redis = new this.Client({
      ...this.address.options,
      // These would need INFO and CLIENT.
      enableReadyCheck: false,
      disableClientInfo: true,
      maintNotifications: "disabled",
      maxRetriesPerRequest: null,
      retryStrategy: () => RECONNECT_MS,
      // After a failover, only a new connection finds the new primary behind the same address.
      reconnectOnError: (error) => this.reportOutage(error) && RECONNECT_AND_RESEND,
    });
    this.clients.push(redis);
    redis.on("error", (error: Error) => {
      this.reportOutage(error);
      // ioredis would go on in database 0.
      if (commandOf(error) === "select") redis.disconnect(true);
    });
    redis.on("connect", () =>
      watchForSilence(redis, () => {
        this.warnOnce(`${this.title} does not answer`);
        // The others took the same way, and would each need as long again to find that out.
        for (const { stream } of this.clients) stream?.destroy();
      }),
    );
    redis.on("ready", () => this.warnings.size > 0 && this.expectRecovery());
    // A command that blocks takes a duplicate, here and in BullMQ, and that needs the listeners too.
    return Object.assign(redis, { duplicate: () => this.newClient() });
  }

  private whenReady(): Promise<void> {
    return new Promise((resolve, reject) => {
      const silence = `no answer within ${CONNECT_WITHIN_MS / 1000} s; check the port, and redis:// against rediss://`;
      setTimeout(() => reject(new Error(silence)), CONNECT_WITHIN_MS).unref();
      this.redis.once("error", reject).once("ready", resolve);
      this.redis.once("close", () => reject(new Error("Connection is closed")));
    });
  }

  private watch(): void {
    this.isOpen = true;
    this.redis.on("reconnecting", () => {
      clearTimeout(this.recovery);
      if (this.warnings.size === 0) this.warnOnce(`lost the connection to ${this.title}`);
    });
  }

  /** Says whether the error is an outage. */
  private reportOutage(error: Error): boolean {
    const cause = causeAmong(OUTAGES, error.message);
    if (!cause || !this.isOpen) return false;
    this.warnOnce(`${this.title} ${cause}`);
    this.expectRecovery();
    return true;
  }

  private warnOnce(text: string): void {
    if (!this.warnings.has(text)) this.log.warn(`${text}; trying again until it is back`);
    this.warnings.add(text);
  }

  /** A server that refuses writes still accepts connections, so it is back only once it stays quiet. */
  private expectRecovery(): void {
    clearTimeout(this.recovery);
    this.recovery = setTimeout(() => {
      if (this.clients.some(({ status }) => status !== "ready")) return;
      this.log.warn(`${this.title} is back`);
      this.warnings.clear();
    }, 2 * RECONNECT_MS).unref();
  }
}

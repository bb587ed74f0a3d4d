// The connection to the server, and the only place that loads the optional libraries.
import type * as Bull from "bullmq";
import type { Redis } from "ioredis";
import { CoverdanceError, messageOf, UsageError } from "../core/errors.js";
import { codeOf } from "../node/system-error.js";
import type { Address } from "./address.js";

const CONNECT_WITHIN_MS = 5000;
const RECONNECT_MS = 500;

/** The server cannot be reached, or will not do what is asked. */
export class QueueError extends CoverdanceError {
  override name = "QueueError";
}

export type Notify = (text: string) => void;

const CURES: readonly [RegExp, string][] = [
  [/ECONNREFUSED/, "nothing is listening there; start one with redis-server"],
  [/ENOTFOUND|EAI_AGAIN/, "no host has that name"],
  [/^NOAUTH/, "it needs a password; give one in the URL or in COVERDANCE_QUEUE_PASSWORD"],
  [/^WRONGPASS/, "it refused the user name or the password"],
  [
    /self.signed|unable to (verify|get)/,
    "its certificate is not trusted; name the signer's in NODE_EXTRA_CA_CERTS",
  ],
  [/ECONNRESET|EPIPE|Connection is closed/, "it hung up; if it uses TLS, write rediss://"],
];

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

/** Once it is open, it outlasts any outage: commands wait until the server is back. */
export class Link {
  private constructor(
    readonly bull: typeof Bull,
    readonly redis: Redis,
    private readonly address: Address,
  ) {}

  get title(): string {
    return this.address.title;
  }

  /** @throws QueueError if the first attempt to connect fails. */
  static async open(address: Address, notify: Notify): Promise<Link> {
    const [bull, Client] = await loadLibraries();
    const redis = new Client({
      ...address.options,
      maxRetriesPerRequest: null,
      retryStrategy: () => RECONNECT_MS,
    });
    const link = new Link(bull, redis, address);
    try {
      await link.whenReady();
    } catch (error) {
      redis.disconnect();
      throw link.failure(error);
    }
    link.reportOutages(notify);
    return link;
  }

  /** Every error from a library passes through here, since a server may quote what it was sent. */
  failure(error: unknown): QueueError {
    const text = `${messageOf(error)}`.replace(/,? with args .*/s, "") || String(codeOf(error));
    const { password } = this.address.options;
    const cure = CURES.find(([pattern]) => pattern.test(text))?.[1];
    const cause = cure ?? (password ? text.replaceAll(password, "***") : text).trim();
    return new QueueError(`cannot use the queue at ${this.title}: ${cause}`);
  }

  /** A second connection, for a command that blocks. */
  duplicate(): Redis {
    return this.redis.duplicate().on("error", () => {});
  }

  private whenReady(): Promise<void> {
    return new Promise((resolve, reject) => {
      const silence = `no answer within ${CONNECT_WITHIN_MS / 1000} s; check the port, and redis:// against rediss://`;
      setTimeout(() => reject(new Error(silence)), CONNECT_WITHIN_MS).unref();
      // This listener stays, since an error with none would be printed by the library.
      this.redis.on("error", reject).once("ready", resolve);
      this.redis.once("close", () => reject(new Error("Connection is closed")));
    });
  }

  private reportOutages(notify: Notify): void {
    let isDown = false;
    this.redis.on("reconnecting", () => {
      if (!isDown) notify(`lost the connection to ${this.title}; trying again until it is back`);
      isDown = true;
    });
    this.redis.on("ready", () => {
      if (isDown) notify(`${this.title} is back`);
      isDown = false;
    });
  }
}

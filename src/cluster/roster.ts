// The live workers: a sorted set of `VERSION THREADS ID`, scored by when each entry lapses on the
// server's clock.
import { randomUUID } from "node:crypto";
import type { Redis } from "ioredis";
import { VERSION } from "../core/version.js";
import { PREFIX } from "./connection.js";

const KEY = `${PREFIX}:workers`;
const LEASE_SECONDS = 4;
const ENTRY = /^([\w.+-]{1,64}) (\d{1,4}) /;

const SIGN_IN = `
  local now = tonumber(redis.call("TIME")[1])
  redis.call("ZREMRANGEBYSCORE", KEYS[1], "-inf", now - 1)
  redis.call("ZADD", KEYS[1], now + ARGV[2], ARGV[1])
  redis.call("EXPIRE", KEYS[1], ARGV[2] + 1)`;

const LIVE = `return redis.call("ZRANGEBYSCORE", KEYS[1], redis.call("TIME")[1], "+inf")`;

export interface Roster {
  /** The workers of this version, and their threads. */
  readonly workers: number;
  readonly threads: number;
  readonly otherVersions: readonly string[];
}

export async function readRoster(redis: Redis): Promise<Roster> {
  const entries = ((await redis.eval(LIVE, 1, KEY)) as string[]).flatMap((entry) => {
    const match = ENTRY.exec(entry);
    return match ? [{ version: match[1], threads: Number(match[2]) }] : [];
  });
  const ours = entries.filter(({ version }) => version === VERSION);
  const versions = new Set(entries.map(({ version }) => version));
  versions.delete(VERSION);
  return {
    workers: ours.length,
    threads: ours.reduce((total, { threads }) => total + threads, 0),
    otherVersions: [...versions].sort(),
  };
}

/** One worker's place on the roster. */
export class RosterEntry {
  private readonly entry: string;

  constructor(
    private readonly redis: Redis,
    threads: number,
  ) {
    this.entry = `${VERSION} ${threads} ${randomUUID()}`;
  }

  async renew(): Promise<void> {
    await this.redis.eval(SIGN_IN, 1, KEY, this.entry, LEASE_SECONDS);
  }

  async remove(): Promise<void> {
    await this.redis.zrem(KEY, this.entry);
  }
}

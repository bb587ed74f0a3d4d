import { isIP } from "node:net";
import type { RedisOptions } from "ioredis";
import { UsageError } from "../core/errors.js";

const DEFAULT_PORT = 6379;

export interface Address {
  /** What messages call the server. It holds no credentials. */
  readonly title: string;
  readonly options: Pick<RedisOptions, "host" | "port" | "db" | "username" | "password" | "tls">;
}

/** The text is never quoted: in a malformed URL, any part of it may be the password. */
function malformed(): UsageError {
  return new UsageError(
    "--queue must be [USER@]HOST[:PORT][/DB] after redis:// or rediss://; put any password in COVERDANCE_QUEUE_PASSWORD, or percent-encode its / ? # and %",
  );
}

/** `password` serves if the URL has none. */
export function parseAddress(text: string, password?: string): Address {
  let url: URL;
  let credentials: string[];
  try {
    url = new URL(text);
    credentials = [url.username, url.password].map(decodeURIComponent);
  } catch {
    throw malformed();
  }
  const isRedis = /^rediss?:$/.test(url.protocol) && url.hostname !== "";
  if (!isRedis || !/^(\/\d{0,9})?$/.test(url.pathname) || url.search || url.hash) throw malformed();

  const host = url.hostname.replace(/^\[|\]$/g, "");
  const port = Number(url.port || DEFAULT_PORT);
  const db = Number(url.pathname.slice(1));
  const tls = { servername: isIP(host) ? undefined : host };
  return {
    title: `${url.protocol}//${url.hostname}:${port}${db > 0 ? `/${db}` : ""}`,
    options: {
      host,
      port,
      db,
      username: credentials[0] || undefined,
      password: credentials[1] || password || undefined,
      tls: url.protocol === "rediss:" ? tls : undefined,
    },
  };
}

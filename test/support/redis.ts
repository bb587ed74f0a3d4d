// Redis servers of the test's own, on loopback, and the commands that use them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { Redis } from "ioredis";
import { afterAll } from "vitest";
import { PREFIX, QUEUE_NAME } from "../../src/cluster/connection.js";
import { start } from "./command.js";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Resolves, once the server is ready, to a function that stops it. REDIS_SERVER names another. */
async function startRedis(folder: string, settings: Record<string, string | number>) {
  const all = { bind: "127.0.0.1", dir: folder, save: "", ...settings };
  const args = Object.entries(all).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const server = spawn(process.env.REDIS_SERVER ?? "redis-server", args);
  const closed = new Promise((resolve) => server.on("close", resolve));
  let log = "";
  await new Promise((resolve, reject) => {
    server.stdout.on("data", (text) => /Ready to accept/i.test((log += text)) && resolve(log));
    server.on("error", reject).on("close", () => reject(new Error(`no server: ${log}`)));
  });
  return async () => {
    server.kill("SIGKILL");
    await closed;
  };
}

/**
 * A way to the server for one worker. It holds back the worker's first answer and all that follows,
 * so the worker keeps its job however fast it solves. `holding` resolves then.
 */
export async function startGate(serverPort: number) {
  let hold;
  const holding = new Promise((resolve) => (hold = resolve));
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  const port = await startProxy(serverPort, (chunk) => {
    if (!chunk.includes(":answers")) return undefined;
    hold();
    return opened;
  });
  return { port, holding, open };
}

/** A way to the server that passes on what a client sends once `delay` has resolved for it. */
export async function startProxy(serverPort: number, delay) {
  const proxy = createServer((client) => {
    async function* delayed(chunks) {
      for await (const chunk of chunks) {
        await delay(chunk);
        yield chunk;
      }
    }
    pipeline(client, delayed, connect(serverPort, "127.0.0.1"), client, () => {});
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return proxy.address().port;
}

export const PASSWORD = "open/sesame@42";
export const JOBS = `${PREFIX}:${QUEUE_NAME}`;

export const urlOf = (port, db = 0, { user = "", password = PASSWORD, scheme = "redis" } = {}) =>
  `${scheme}://${user}:${encodeURIComponent(password)}@127.0.0.1:${port}/${db}`;

/** Servers, clients and commands that last for one test file. Call it at the top of the file. */
export function testCluster(folder: string) {
  const cleanUps = [];
  afterAll(async () => {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  });

  async function startServer(settings = {}) {
    const port = settings.port ?? (await freePort());
    const own = mkdtempSync(join(folder, "server-"));
    const stop = await startRedis(own, { port, requirepass: PASSWORD, ...settings });
    cleanUps.push(stop);
    return { port, stop, folder: own };
  }

  function client(port, db = 0) {
    const redis = new Redis({ host: "127.0.0.1", port, db, password: PASSWORD });
    cleanUps.push(() => redis.disconnect());
    // Some tests turn every client away. A command that fails still says so.
    return redis.on("error", () => {});
  }

  function launch(args, options = {}) {
    const command = start(args, options);
    cleanUps.push(() => command.child.kill("SIGKILL"));
    return command;
  }

  async function startWorker(url, threads = 1, options = {}) {
    const worker = launch(["worker", "--queue", url, "--threads", String(threads)], options);
    await worker.seen("stderr", /serving/);
    return worker;
  }

  return { cleanUps, startServer, client, launch, startWorker };
}

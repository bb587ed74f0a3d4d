// A Redis server of the test's own, on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Resolves, once the server is ready, to a function that stops it. REDIS_SERVER names another. */
export async function startRedis(folder: string, settings: Record<string, string | number>) {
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

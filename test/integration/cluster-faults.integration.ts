// The built command against real servers that refuse it, stall, or lose its keys.
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { column, ROOT, scratch } from "../support/command.js";
import { ENDLESS, until } from "../support/long-runs.js";
import {
  freePort,
  JOBS,
  PASSWORD,
  startGate,
  startProxy,
  testCluster,
  urlOf,
} from "../support/redis.js";
import { EASTER_MONSTER } from "../support/samples.js";

const { folder } = scratch();
const { cleanUps, startServer, client, launch, startWorker } = testCluster(folder);

/** A run that lasts as long as its input is open. `ask` resolves when one more puzzle is answered. */
function openRun(url) {
  const run = launch(["check", "--queue", url]);
  const notes = [];
  function ask() {
    const note = `note ${notes.length}`;
    notes.push(note);
    run.child.stdin.write(`${EASTER_MONSTER} ${note}\n`);
    return run.seen("stdout", new RegExp(`${note}\t`));
  }
  async function expectEachAnsweredOnce() {
    run.child.stdin.end();
    const { status, stdout, stderr } = await run.ended;
    expect(column(stdout)).toEqual(notes.map(() => "unique"));
    expect(stdout.match(/note \d+/g)).toEqual(notes);
    expect(stderr).not.toMatch(/sesame|\*\*\*/);
    expect(status).toBe(0);
  }
  return { ...run, ask, expectEachAnsweredOnce };
}

function expectRefusal({ status, stderr }, cause) {
  const last = stderr.trim().split("\n").at(-1);
  expect(last).toMatch(/^coverdance: .*cannot use the queue at redis:\/\/127.0.0.1:\d+(\/1)?: /);
  expect(last).toMatch(cause);
  expect(stderr).not.toMatch(/sesame|\*\*\*/);
  expect(status).toBe(2);
}

/** Each begins an outage, and resolves to a function that ends it. */
const OUTAGES = {
  async READONLY({ redis }) {
    const silent = createServer((socket) => socket.on("error", () => {})).listen(0, "127.0.0.1");
    cleanUps.push(() => silent.close());
    await once(silent, "listening");
    await redis.replicaof("127.0.0.1", silent.address().port);
    return () => redis.replicaof("NO", "ONE");
  },
  async MASTERDOWN(server) {
    await server.redis.config("SET", "replica-serve-stale-data", "no");
    return OUTAGES.READONLY(server);
  },
  async OOM({ redis }) {
    await redis.config("SET", "maxmemory", 1);
    return () => redis.config("SET", "maxmemory", 0);
  },
  async NOREPLICAS({ redis }) {
    await redis.config("SET", "min-replicas-to-write", 1);
    return () => redis.config("SET", "min-replicas-to-write", 0);
  },
  async MISCONF({ redis, folder }) {
    mkdirSync(join(folder, "dump.rdb"));
    await redis.config("SET", "save", "3600 1");
    await redis.bgsave();
    await until(async () => (await redis.info()).includes("rdb_last_bgsave_status:err"));
    return () => redis.config("SET", "save", "");
  },
  async BUSY({ redis, port }) {
    await redis.config("SET", "busy-reply-threshold", 1);
    const endless = client(port).eval("while true do end", 0);
    endless.catch(() => {});
    await until(() => isRefused(redis));
    return () => redis.script("KILL");
  },
  async LOADING({ redis, port }) {
    await redis.debug("POPULATE", 20_000, "filler", 1024);
    await redis.config("SET", "key-load-delay", 10_000);
    void client(port).debug("RELOAD");
    await until(() => isRefused(redis));
    return () => redis.config("SET", "key-load-delay", 0);
  },
  async "max number of clients"({ redis }) {
    await redis.config("SET", "maxclients", 1);
    await redis.client("KILL", "TYPE", "normal");
    return () => redis.config("SET", "maxclients", 100);
  },
};

const isRefused = (redis) =>
  redis.get("any").then(
    () => false,
    () => true,
  );

describe.concurrent("a server", () => {
  test.for([
    ["READONLY", "OOM"],
    ["MASTERDOWN", "NOREPLICAS"],
    ["MISCONF", "BUSY"],
    ["max number of clients", "LOADING"],
  ])("that says %s, and later %s, is waited for", async (kinds) => {
    const server = await startServer({
      "enable-debug-command": "local",
      "loading-process-events-interval-bytes": 1024,
      rdbcompression: "no",
    });
    const redis = client(server.port);
    // A database other than 0 has to be chosen again with each new connection.
    const run = openRun(urlOf(server.port, 1));
    const [worker] = await Promise.all([startWorker(urlOf(server.port, 1)), run.ask()]);
    for (const kind of kinds) {
      const end = await OUTAGES[kind]({ ...server, redis });
      const answered = run.ask();
      // A server with too many clients may hang up before its reason is read.
      const cause = kind.startsWith("max") ? `(${kind}|lost the connection)` : kind;
      const warning = new RegExp(`warning: .*${cause}.*; trying again`);
      await Promise.all([run, worker].map(({ seen }) => seen("stderr", warning)));
      await end();
      await answered;
    }
    await Promise.all([run, worker].map(({ seen }) => seen("stderr", /is back\n(?!.*trying)/s)));
    await run.expectEachAnsweredOnce();
    expect(await redis.keys("coverdance:*")).toEqual([]);

    // SIGTERM ends a worker even while its commands wait.
    await OUTAGES.OOM({ redis });
    await worker.seen("stderr", /is back\n.*OOM.*\n$/);
    worker.child.kill("SIGTERM");
    expect((await worker.ended).status).toBe(143);
  });

  test("that evicts the keys of a waiting task is sent it again", async () => {
    const { port } = await startServer();
    const redis = client(port);
    const run = openRun(urlOf(port));
    const answered = run.ask();
    for (const pattern of [`${JOBS}:wait`, "*"]) {
      await until(() => redis.exists(`${JOBS}:wait`));
      await redis.del(await redis.keys(pattern));
    }
    await until(() => redis.exists(`${JOBS}:wait`));
    expect(await redis.del(await redis.keys("*:tasks"))).toBe(1);
    const worker = await startWorker(urlOf(port));
    await answered;

    for (const pattern of [`${JOBS}:*-[0-9]*`, `${JOBS}:marker`]) {
      worker.child.kill("SIGSTOP");
      // A worker that waits on the server would take the marker.
      await until(async () => !(await redis.client("LIST")).match(/flags=b .*cmd=bzpopmin/));
      const next = run.ask();
      await until(() => redis.exists(`${JOBS}:wait`));
      expect(await redis.del(await redis.keys(pattern))).toBeGreaterThan(0);
      worker.child.kill("SIGCONT");
      await next;
    }
    await run.expectEachAnsweredOnce();
  });

  test("that evicts the record of a dead worker's task, or an answer, is sent it again", async () => {
    const { port } = await startServer();
    const [redis, gate, laterGate] = [client(port), await startGate(port), await startGate(port)];
    const run = openRun(urlOf(port));
    const answered = run.ask();
    const [victim] = await Promise.all([startWorker(urlOf(gate.port)), gate.holding]);
    victim.child.kill("SIGKILL");
    expect(await redis.del(`${JOBS}:active`)).toBe(1);

    await Promise.all([startWorker(urlOf(laterGate.port)), laterGate.holding]);
    run.child.kill("SIGSTOP");
    await until(async () => !(await redis.client("LIST")).match(/flags=b .*cmd=blpop/));
    laterGate.open();
    await until(async () => (await redis.keys("*:answers")).length > 0);
    await redis.del(await redis.keys("*:answers"));
    run.child.kill("SIGCONT");
    await answered;
    await run.expectEachAnsweredOnce();
  });

  test("in cluster mode is refused at the start", async () => {
    const { port } = await startServer({
      "cluster-enabled": "yes",
      "cluster-port": await freePort(),
    });
    const redis = client(port);
    const refusals = [await launch(["worker", "--queue", urlOf(port)]).ended];
    await redis.cluster("ADDSLOTSRANGE", 0, 16_383);
    await until(async () => (await redis.cluster("INFO")).includes("cluster_state:ok"));
    for (const args of [["worker"], ["check", EASTER_MONSTER]]) {
      refusals.push(await launch([...args, "--queue", urlOf(port)]).ended);
    }
    for (const refusal of refusals) {
      expectRefusal(refusal, /in cluster mode/);
      expect(refusal.stderr).not.toMatch(/serving|waiting/);
    }
  });
});

describe.concurrent("a connection", () => {
  const NEVER = new Promise(() => {});
  const SILENCE = /warning: .* does not answer; trying again/;

  test("that goes silent is replaced, with a warning, and so are silent new ones", async () => {
    const { port } = await startServer({ requirepass: "" });
    let [isSilent, greetings] = [false, 0];
    const proxy = await startProxy(port, (chunk) => {
      if (isSilent && /hello/i.test(chunk)) greetings++;
      return isSilent && NEVER;
    });
    const url = urlOf(proxy, 0, { password: "" });
    const run = openRun(url);
    const [worker] = await Promise.all([startWorker(url), run.ask()]);
    isSilent = true;
    const answered = run.ask();
    await Promise.all([run, worker].map(({ seen }) => seen("stderr", SILENCE)));
    // The run and the worker have two connections each.
    await until(() => greetings >= 4);
    isSilent = false;
    await answered;
    await Promise.all([run, worker].map(({ seen }) => seen("stderr", /is back\n/)));
    await run.expectEachAnsweredOnce();
    expect((await run.ended).stderr.match(/does not answer|is back/g)).toHaveLength(2);
  });

  test("that only waits for answers is watched too", async () => {
    const { port } = await startServer();
    let reads = 0;
    const proxy = await startProxy(port, (chunk) => /blpop/.test(chunk) && ++reads === 1 && NEVER);
    const run = openRun(urlOf(proxy));
    await Promise.all([startWorker(urlOf(port)), run.ask(), run.seen("stderr", SILENCE)]);
    await run.seen("stderr", /is back\n/);
    await run.expectEachAnsweredOnce();
    expect((await run.ended).stderr.match(/trying again|is back/g)).toEqual([
      "trying again",
      "is back",
    ]);
  });

  test("that is idle, suspended, under a long job or slow to upload gives no warning", async () => {
    const { port } = await startServer();
    const [idle, busy] = [await startWorker(urlOf(port, 1)), await startWorker(urlOf(port, 2))];
    const [waiting, suspended] = [openRun(urlOf(port, 1)), openRun(urlOf(port, 1))];
    await Promise.all([waiting.ask(), suspended.ask()]);
    const endless = ["count", ENDLESS, "--estimate", "--probes", "1e12"];
    const long = launch([...endless, "--queue", urlOf(port, 2)]);
    suspended.child.kill("SIGSTOP");

    // A task of 4 MiB, which takes 14 seconds to arrive.
    let uploads = 0;
    const isUpload = (chunk) => /:tasks\r\n.*\r\n.*\r\n\$\d{7}/.test(chunk);
    const proxy = await startProxy(port, (chunk) => isUpload(chunk) && ++uploads && sleep(14_000));
    await startWorker(urlOf(port, 3));
    const upload = launch(["count", "--kind", "cover", "--queue", urlOf(proxy, 3)]);
    upload.child.stdin.end(`a\n${`a${" ".repeat(1022)}\n`.repeat(4096)}`);
    expect([column((await upload.ended).stdout), uploads]).toEqual([["4096"], 1]);

    suspended.child.kill("SIGCONT");
    await Promise.all([waiting.ask(), suspended.ask()]);
    for (const { child, ended } of [upload, waiting, suspended, long, idle, busy]) {
      child.kill("SIGTERM");
      expect((await ended).stderr).not.toContain("trying again");
    }
  });
});

describe.concurrent("a cause hides the password, and nothing else,", () => {
  test("when the server quotes it", async () => {
    const quoting = createServer((socket) =>
      socket.on("error", () => {}).once("data", () => socket.write(`-ERR not ${PASSWORD}\r\n`)),
    );
    cleanUps.push(() => quoting.close());
    await once(quoting.listen(0, "127.0.0.1"), "listening");
    const url = urlOf(quoting.address().port);
    const { stderr } = await launch(["worker", "--queue", url]).ended;
    expect(stderr).toMatch(/: ERR not \*\*\*\n$/);
  });

  test("when it comes from a script, and has the password's word by chance", async () => {
    const { port } = await startServer();
    const redis = client(port);
    await redis.set("coverdance:workers", "not a set");
    await redis.config("SET", "requirepass", "key");
    const worker = launch(["worker", "--queue", urlOf(port, 0, { password: "key" })]);
    expectRefusal(await worker.ended, /: WRONGTYPE .* a key holding the wrong kind of value$/);
  });
});

describe.concurrent("an ACL", () => {
  const manual = readFileSync(join(ROOT, "docs/reference/long-runs.md"), "utf8");
  const rules = /ACL SETUSER \S+ on (.*?)```/s.exec(manual)[1].match(/[~+][^\s']+/g);

  /** A server whose user has the manual's rules, with some changes. */
  async function serverWith(...changes) {
    const { port } = await startServer();
    const redis = client(port);
    await redis.acl("SETUSER", "ann@lab", "on", `>${PASSWORD}`, ...rules, ...changes);
    const urlVia = (way) => urlOf(way, 1, { user: "ann%40lab" });
    return { port, redis, urlVia, url: urlVia(port) };
  }

  test("like the manual's, which has no INFO, is enough until it is withdrawn", async () => {
    const { port, redis, url, urlVia } = await serverWith();
    const gate = await startGate(port);
    const run = openRun(url);
    const answered = run.ask();
    const [victim] = await Promise.all([startWorker(urlVia(gate.port)), gate.holding]);
    victim.child.kill("SIGKILL");
    const [worker] = await Promise.all([startWorker(url), answered]);
    await run.expectEachAnsweredOnce();
    expect(await redis.acl("LOG")).toEqual([]);

    await redis.acl("SETUSER", "ann@lab", "-bzpopmin");
    expectRefusal(await worker.ended, /ACL does not allow the command bzpopmin/);
  });

  test.for([
    ["worker", "resetkeys ~coverdance:workers", /ACL does not allow the keys/],
    ["worker", "-rpoplpush", /ACL does not allow .*command/],
    ["check", "-blpop", /ACL does not allow the command blpop/],
    ["check", "-xadd", /ACL does not allow .*command/],
  ])("ends a %s that it gives %j", async ([command, changes, cause]) => {
    const { url } = await serverWith(...String(changes).split(" "));
    const { child, ended } = launch([command, "--queue", url]);
    child.stdin.end(EASTER_MONSTER);
    expectRefusal(await ended, cause);
    expect((await ended).stderr).not.toContain("serving");
  });
});

// The built command against a real server. Each test has a database of its own.
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Queue, Worker } from "bullmq";
import { beforeAll, describe, expect, test } from "vitest";
import { runTask } from "../../src/run/run-task.js";
import { PREFIX, QUEUE_NAME } from "../../src/cluster/connection.js";
import { Mailbox } from "../../src/cluster/mailbox.js";
import { packPieces, packTask, unpackPieces, unpackTask } from "../../src/cluster/wire.js";
import { VERSION } from "../../src/core/version.js";
import { column, coverdance, ROOT, scratch } from "../support/command.js";
import { DOMINO_TILINGS, dominoText } from "../support/covers.js";
import {
  ENDLESS,
  LONG,
  mixedLines,
  savedCount,
  savedProgress,
  SPARSE,
  summaryOf,
  taskOf,
  until,
} from "../support/long-runs.js";
import { freePort, JOBS, PASSWORD, startGate, testCluster, urlOf } from "../support/redis.js";
import { EASTER_MONSTER } from "../support/samples.js";

const COUNT = ["count", SPARSE.puzzle, "--engine", "dlx"];
const { folder, path, write } = scratch();
const { cleanUps, startServer, client, launch, startWorker } = testCluster(folder);

let [port, tlsPort, databases] = [0, 0, 0];

beforeAll(async () => {
  const [key, certificate] = [path("key.pem"), path("certificate.pem")];
  const request = "req -x509 -newkey ed25519 -nodes -days 2 -subj /CN=test".split(" ");
  const names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate];
  execFileSync("openssl", [...request, ...names], { stdio: "pipe" });
  tlsPort = await freePort();
  const tls = { "tls-key-file": key, "tls-cert-file": certificate, "tls-auth-clients": "no" };
  ({ port } = await startServer({ "tls-port": tlsPort, ...tls }));
});

function database() {
  const db = ++databases;
  return { db, url: urlOf(port, db), redis: client(port, db) };
}

/** A worker that has taken a job, and cannot answer it before `open` is called. */
async function startStalledWorker(db, threads = 1) {
  const gate = await startGate(port);
  const [worker] = await Promise.all([startWorker(urlOf(gate.port, db), threads), gate.holding]);
  return { ...worker, open: gate.open };
}

/**
 * Stands in for a worker until the run has saved a search that `isUnderWay`. A slice of no time does
 * a fixed number of nodes, so the run gets only so far, however fast the engines are.
 */
async function serveUntilSaved(redis, output, isUnderWay) {
  const connection = redis.duplicate({ maxRetriesPerRequest: null });
  const worker = new Worker(QUEUE_NAME, null, { connection, prefix: PREFIX });
  await until(async () => {
    const job = await worker.getNextJob("token", { block: false });
    if (!job) return false;
    const mailbox = new Mailbox(redis, job.data.run);
    const task = unpackTask(await mailbox.get(job.data.task));
    const pieces = await runTask({ ...task, sliceMs: 0 });
    await mailbox.answer(job.data.task, packPieces(pieces));
    await job.moveToCompleted(null, "token", false);
    return isUnderWay(pieces[0].progress?.search.pass ?? {});
  });
  await worker.close();
  connection.disconnect();
  await until(() => isUnderWay(savedProgress(output) ?? {}));
}

async function expectNothingLeft(redis) {
  const isLasting = (key) => /:(workers|id|meta|events|marker|stalled|stalled-check)$/.test(key);
  await until(async () => (await redis.keys("*")).every(isLasting));
  expect(await redis.xlen(`${JOBS}:events`)).toBeLessThan(500);
}

const outcome = ({ status, stdout, stderr }) => ({ status, stdout, summary: summaryOf(stderr) });

describe.concurrent("a run through the queue", () => {
  test("waits for workers, outlives one that is killed, and gives the local bytes", async () => {
    const { db, url, redis } = database();
    const args = ["solve", write("many.txt", mixedLines(6000)), "--format", "csv"];
    const run = launch([...args, "--queue", url]);
    await run.seen("stderr", /no workers at .*; waiting/);
    const victim = await startStalledWorker(db, 2);
    await run.seen("stderr", /1 worker with 2 threads/);
    victim.child.kill("SIGKILL");
    await startWorker(url);
    const [local, remote] = await Promise.all([coverdance(args), run.ended]);
    expect(outcome(remote)).toEqual(outcome(local));
    await expectNothingLeft(redis);
  });

  test("counts each part once, though a worker stalls and then answers too", async () => {
    const { db, url, redis } = database();
    const output = path("stalled.txt");
    const run = launch([...COUNT, "--queue", url, "-o", output, "--resume"]);
    await serveUntilSaved(redis, output, ({ count }) => count > 0);
    const sleeper = await startStalledWorker(db);
    // The second worker gets the same task, and the run is kept from ending before both answer.
    const [held] = await redis.lrange(`${JOBS}:active`, -1, -1);
    run.child.kill("SIGSTOP");
    await redis.del(`${JOBS}:${held}:lock`);
    await startWorker(url);
    await until(async () => (await redis.exists(`${JOBS}:${held}`)) === 0);
    sleeper.open();
    sleeper.child.kill("SIGTERM");
    await sleeper.ended;
    run.child.kill("SIGCONT");
    expect((await run.ended).status).toBe(0);
    expect(column(readFileSync(output, "utf8"))).toEqual([String(SPARSE.count)]);
    await expectNothingLeft(redis);
  });

  test("resumes after SIGKILL, beside other runs, while a worker leaves", async () => {
    const { db, url, redis } = database();
    const output = path("resumed.txt");
    const args = [...COUNT, "--queue", url, "-o", output, "--resume"];
    const killed = launch(args);
    await serveUntilSaved(redis, output, ({ count }) => count > 0);
    await until(() => redis.exists(`${JOBS}:wait`));
    killed.child.kill("SIGKILL");
    await killed.ended;
    const left = (await redis.keys("*")).filter((key) => /:(tasks|answers)$/.test(key));
    const leases = await Promise.all(left.map((key) => redis.pttl(key)));
    expect(Math.max(...leases)).toBeGreaterThan(0);
    expect(leases).not.toContain(-1);

    await redis.del(left);
    const resumed = launch(args);
    const leaver = await startStalledWorker(db);
    const easy = write("easy.txt", mixedLines(1));
    const others = [
      ["explain", easy],
      ["canon", "--dedupe", easy, easy],
      ["canon", "--by", "solution", "--dedupe", easy, easy],
      ["audit", easy, easy, "--format", "jsonl", "--sample", "5"],
      ["generate", "-n", "20", "--seed", "1"],
      ["solve", SPARSE.puzzle, "--limit", "3000"],
    ];
    const remotes = Promise.all(
      others.map((other) => coverdance([...other, "--queue", url, "-q"])),
    );
    await resumed.seen("stderr", /resuming/);
    leaver.child.kill("SIGTERM");
    expect((await leaver.ended).status).toBe(143);
    await startWorker(url);
    expect((await resumed.ended).status).toBe(0);
    expect(column(readFileSync(output, "utf8"))).toEqual([String(SPARSE.count)]);
    const locals = await Promise.all(others.map((other) => coverdance(other)));
    expect((await remotes).map((run) => run.stdout)).toEqual(locals.map((run) => run.stdout));
  });

  test.for([
    {
      engine: "bands",
      flags: [],
      text: LONG.puzzle,
      count: LONG.count,
      isUnderWay: (pass) => pass.count > 0,
    },
    {
      engine: "sweep",
      flags: ["--engine", "sweep"],
      text: dominoText(12, 12),
      count: DOMINO_TILINGS[12],
      isUnderWay: (pass) => pass.states?.length > 0,
    },
  ])(
    "carries a count by $engine from worker to worker",
    async ({ engine, flags, text, count, isUnderWay }) => {
      const { url, redis } = database();
      const [input, output] = [write(`${engine}.txt`, text), path(`${engine}.out`)];
      const run = launch(["count", input, ...flags, "--queue", url, "-o", output, "--resume"]);
      await serveUntilSaved(redis, output, (pass) => pass.engine === engine && isUnderWay(pass));
      await Promise.all([startWorker(url, 2), run.ended]);
      expect(column(readFileSync(output, "utf8"))).toEqual([String(count)]);
      await expectNothingLeft(redis);
    },
  );

  test("shares the variations of one puzzle, and keeps their order", async () => {
    const { url, redis } = database();
    await Promise.all([startWorker(url), startWorker(url)]);
    const args = ["vary", EASTER_MONSTER, "--remove", "2", "--add", "2"];
    const [local, queued] = await Promise.all([
      coverdance(args),
      coverdance([...args, "--queue", url]),
    ]);
    expect(column(queued.stdout)).toHaveLength(8552);
    expect(queued.stdout).toBe(local.stdout);
    await expectNothingLeft(redis);
  });

  test("outlasts a server that restarts empty", async () => {
    const { port: own, stop } = await startServer();
    const run = launch(["count", SPARSE.puzzle, "--queue", urlOf(own)]);
    const gate = await startGate(own);
    await Promise.all([startWorker(urlOf(gate.port)), gate.holding]);
    await stop();
    await run.seen("stderr", /lost the connection/);
    await startServer({ port: own });
    gate.open();
    const { stdout, stderr } = await run.ended;
    expect(column(stdout)).toEqual([String(SPARSE.count)]);
    expect(stderr).not.toMatch(/sesame/);
  });

  test("gives a lower bound at Ctrl-C, and leaves nothing behind", async () => {
    const { url, redis } = database();
    await startWorker(url);
    const output = path("endless.txt");
    const count = ["count", ENDLESS, "--engine", "dlx"];
    const run = launch([...count, "--queue", url, "-o", output, "--resume"]);
    await until(() => savedCount(output) > 0);
    run.child.kill("SIGINT");
    expect((await run.ended).status).toBe(130);
    expect(readFileSync(output, "utf8")).toMatch(/^[1-9]\d*\+\t.*interrupted\n$/);
    expect(await redis.keys("*:tasks")).toEqual([]);
    await expectNothingLeft(redis);
  });

  test("frees a worker from work that cannot pause, once the run is gone", async () => {
    const { url, redis } = database();
    await startWorker(url);
    const run = launch(["count", ENDLESS, "--estimate", "--probes", "1e12", "--queue", url]);
    // The first task finds that it cannot pause, and the second holds the thread.
    await until(async () => (await redis.lindex(`${JOBS}:active`, 0))?.endsWith("-1"));
    run.child.kill("SIGINT");
    await run.ended;
    expect(column((await coverdance(["check", ENDLESS, "--queue", url])).stdout)).toEqual([
      "multiple",
    ]);
  });
});

test.concurrent("a worker refuses what is not a proper job, and goes on serving", async () => {
  const { url, redis } = database();
  const worker = await startWorker(url);
  const queue = new Queue(QUEUE_NAME, { connection: redis, prefix: PREFIX });
  const run = randomUUID();
  const mailbox = new Mailbox(redis, run);
  const task = await taskOf("count", mixedLines(1));
  const withSpec = (change) => packTask({ ...task, spec: { ...task.spec, ...change } });
  const jobs = [
    [VERSION, Buffer.from("junk"), "a line of JSON"],
    [VERSION, withSpec({ command: "constructor" }), "is not a command"],
    [VERSION, withSpec({ options: { limit: -1 } }), "limit must be"],
    ["0.0.1", packTask(task), `from coverdance 0.0.1, and the worker runs ${VERSION}`],
  ];
  await queue.add("task", { run: "*" });
  await worker.seen("stderr", /refused a job: ticket.version/);
  for (const [number, [version, message, reason]] of jobs.entries()) {
    await mailbox.put(number, message);
    await queue.add("task", { version, run, task: number });
    await until(() => mailbox.hasAnswers());
    const [, answer] = await mailbox.nextAnswer(redis);
    expect(unpackPieces(answer, task)[0].error.message).toContain(reason);
  }
  expect((await coverdance(["check", "--queue", url], mixedLines(1))).stdout).toMatch(/^multiple/);
  await expectNothingLeft(redis);
});

test.concurrent(
  "workers of another version are an error, or a warning beside the right ones",
  async () => {
    const { url, redis } = database();
    cpSync(join(ROOT, "package.json"), path("other/package.json"));
    cpSync(join(ROOT, "dist"), path("other/dist"), { recursive: true });
    symlinkSync(join(ROOT, "node_modules"), path("other/node_modules"));
    const bundle = path("other/dist/bundle.cjs");
    writeFileSync(bundle, readFileSync(bundle, "utf8").replace(`"${VERSION}"`, '"0.0.10"'));
    const worker = ["worker", "--queue", url, "--threads", "1"];
    const other = spawn(process.execPath, [path("other/dist/cli.cjs"), ...worker]);
    cleanUps.push(() => other.kill("SIGKILL"));
    await until(() => redis.exists(`${PREFIX}:workers`));

    const args = ["check", ENDLESS, "--queue", url];
    const refused = await coverdance(args);
    expect(refused.stderr).toContain(`run coverdance 0.0.10, but this is ${VERSION}`);
    expect(refused.status).toBe(2);
    await startWorker(url);
    const served = await coverdance(args);
    expect(served.stderr).toContain("workers of coverdance 0.0.10 cannot serve this run");
    expect(served.stdout).toMatch(/^multiple/);
  },
);

test.concurrent(
  "rediss:// works with a trusted certificate, and the password may be in the environment",
  async () => {
    const url = `rediss://127.0.0.1:${tlsPort}`;
    const trust = { NODE_EXTRA_CA_CERTS: path("certificate.pem") };
    const env = { ...process.env, ...trust, COVERDANCE_QUEUE_PASSWORD: PASSWORD, DEBUG: "*" };
    const worker = await startWorker(url, 1, { env });
    const run = await coverdance(["count", SPARSE.puzzle, "--queue", url], "", { env });
    expect(column(run.stdout)).toEqual([String(SPARSE.count)]);
    worker.child.kill("SIGINT");
    expect(run.stderr + (await worker.ended).stderr).not.toMatch(/sesame/);
  },
);

test.concurrent.for([
  ["no server", async () => urlOf(await freePort()), /nothing is listening/],
  ["no password", () => urlOf(port, 0, { password: "" }), /needs a password/],
  [
    "a wrong password",
    () => urlOf(port, 0, { password: "not sesame" }),
    /refused the user name or the password/,
  ],
  ["an unknown signer", () => urlOf(tlsPort, 0, { scheme: "rediss" }), /NODE_EXTRA_CA_CERTS/],
  ["a database too far", () => urlOf(port, 99), /DB index is out of range/],
  ["redis:// to a TLS port", () => urlOf(tlsPort), /write rediss:/],
])("%s is a clear error that hides the password", async ([, url, message]) => {
  const queue = ["--queue", await url()];
  const runs = [coverdance(["check", ENDLESS, ...queue]), coverdance(["worker", ...queue])];
  for (const { status, stdout, stderr } of await Promise.all(runs)) {
    expect(stderr).toMatch(message);
    expect(stderr).toMatch(
      /^coverdance: cannot use the queue at rediss?:\/\/127.0.0.1:[\d/]+: .*\n$/,
    );
    expect(stderr).not.toMatch(/sesame/);
    expect([status, stdout]).toEqual([2, ""]);
  }
});

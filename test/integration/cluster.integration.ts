// The built command against a real server. Each test has a database of its own.
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Mailbox, PREFIX, QUEUE_NAME } from "../../src/cluster/mailbox.js";
import { packTask, unpackPieces } from "../../src/cluster/wire.js";
import { VERSION } from "../../src/core/version.js";
import { column, coverdance, ROOT, scratch, start } from "../support/command.js";
import { DOMINO_TILINGS, dominoText } from "../support/covers.js";
import {
  ENDLESS,
  LONG,
  mixedLines,
  savedCount,
  SPARSE,
  summaryOf,
  taskOf,
  until,
  VAST,
} from "../support/long-runs.js";
import { freePort, startRedis } from "../support/redis.js";
import { EASTER_MONSTER } from "../support/samples.js";

const PASSWORD = "open/sesame@42";
const JOBS = `${PREFIX}:${QUEUE_NAME}`;
// The lanes could finish this count before a test has interfered with it.
const COUNT_SLOWLY = ["count", LONG.puzzle, "--engine", "dlx"];
const { folder, path, write } = scratch();
const urlOf = (port, db = 0, password = PASSWORD, scheme = "redis") =>
  `${scheme}://:${encodeURIComponent(password)}@127.0.0.1:${port}/${db}`;

const cleanUps = [];
let [port, tlsPort, databases] = [0, 0, 0];

beforeAll(async () => {
  const [key, certificate] = [path("key.pem"), path("certificate.pem")];
  const request = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test".split(" ");
  const names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate];
  execFileSync("openssl", [...request, ...names], { stdio: "pipe" });
  [port, tlsPort] = await Promise.all([freePort(), freePort()]);
  const tls = { "tls-key-file": key, "tls-cert-file": certificate, "tls-auth-clients": "no" };
  const settings = { port, "tls-port": tlsPort, requirepass: PASSWORD, ...tls };
  cleanUps.push(await startRedis(folder, settings));
});

afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

function launch(args, options = {}) {
  const process = start(args, options);
  cleanUps.push(() => process.child.kill("SIGKILL"));
  return process;
}

async function startWorker(url, threads = 1, options = {}) {
  const worker = launch(["worker", "--queue", url, "--threads", String(threads)], options);
  await worker.seen("stderr", /serving/);
  return worker;
}

function database() {
  const db = ++databases;
  const redis = new Redis({ host: "127.0.0.1", port, db, password: PASSWORD });
  cleanUps.push(() => redis.disconnect());
  return { url: urlOf(port, db), redis };
}

/** Suspends the only worker at a moment when it holds a job. */
async function freezeInMidJob({ child }, redis) {
  await until(async () => {
    child.kill("SIGSTOP");
    // The second look comes after anything that the worker had already sent.
    const holds = () => redis.llen(`${JOBS}:active`);
    if ((await holds()) > 0 && (await holds()) > 0) return true;
    child.kill("SIGCONT");
    return false;
  });
}

async function expectNothingLeft(redis) {
  const isLasting = (key) => /:(workers|id|meta|events|marker|stalled|stalled-check)$/.test(key);
  await until(async () => (await redis.keys("*")).every(isLasting));
  expect(await redis.xlen(`${JOBS}:events`)).toBeLessThan(500);
}

const outcome = ({ status, stdout, stderr }) => ({ status, stdout, summary: summaryOf(stderr) });

describe.concurrent("a run through the queue", () => {
  test("waits for workers, outlives one that is killed, and gives the local bytes", async () => {
    const { url, redis } = database();
    const args = [
      "solve",
      write("many.txt", mixedLines(15_000)),
      "--engine",
      "dlx",
      "--format",
      "csv",
    ];
    const run = launch([...args, "--queue", url]);
    await run.seen("stderr", /no workers at .*; waiting/);
    const victim = await startWorker(url, 2);
    await Promise.all([run.seen("stderr", /1 worker with 2 threads/), run.seen("stdout", /note/)]);
    await freezeInMidJob(victim, redis);
    victim.child.kill("SIGKILL");
    await startWorker(url);
    const [local, remote] = await Promise.all([coverdance(args), run.ended]);
    expect(outcome(remote)).toEqual(outcome(local));
    await expectNothingLeft(redis);
  });

  test("counts each part once, though a worker stalls and then answers too", async () => {
    const { url, redis } = database();
    const sleeper = await startWorker(url, 2);
    const output = path("stalled.txt");
    const run = launch([...COUNT_SLOWLY, "--queue", url, "-o", output, "--resume"]);
    await until(() => savedCount(output) > 0);
    await freezeInMidJob(sleeper, redis);
    const held = await redis.lrange(`${JOBS}:active`, 0, -1);
    await startWorker(url);
    await until(async () => (await redis.exists(held.map((id) => `${JOBS}:${id}:lock`))) === 0);
    sleeper.child.kill("SIGCONT");
    expect((await run.ended).status).toBe(0);
    expect(column(readFileSync(output, "utf8"))).toEqual([String(LONG.count)]);
    await expectNothingLeft(redis);
  });

  test("resumes after SIGKILL, beside other runs, while a worker leaves", async () => {
    const { url, redis } = database();
    const [leaver] = await Promise.all([startWorker(url), startWorker(url)]);
    const output = path("resumed.txt");
    const args = [...COUNT_SLOWLY, "--queue", url, "-o", output, "--resume"];
    const killed = launch(args);
    await until(() => savedCount(output) > 0);
    killed.child.kill("SIGKILL");
    await killed.ended;
    const left = (await redis.keys("*")).filter((key) => /:(tasks|answers)$/.test(key));
    const leases = await Promise.all(left.map((key) => redis.pttl(key)));
    expect(Math.max(...leases)).toBeGreaterThan(0);
    expect(leases).not.toContain(-1);

    const resumed = launch(args);
    const easy = write("easy.txt", mixedLines(1));
    const others = [
      ["explain", easy],
      ["canon", "--dedupe", easy, easy],
      ["canon", "--by", "solution", "--dedupe", easy, easy],
      ["generate", "-n", "20", "--seed", "1"],
      ["solve", SPARSE.puzzle, "--limit", "3000"],
    ];
    const remotes = Promise.all(
      others.map((other) => coverdance([...other, "--queue", url, "-q"])),
    );
    await resumed.seen("stderr", /resuming/);
    leaver.child.kill("SIGTERM");
    expect((await leaver.ended).status).toBe(143);
    expect((await resumed.ended).status).toBe(0);
    expect(column(readFileSync(output, "utf8"))).toEqual([String(LONG.count)]);
    const locals = await Promise.all(others.map((other) => coverdance(other)));
    expect((await remotes).map((run) => run.stdout)).toEqual(locals.map((run) => run.stdout));
  });

  test("shares a count by bands, and carries a sweep from worker to worker", async () => {
    const { url, redis } = database();
    await Promise.all([startWorker(url), startWorker(url)]);
    const files = [write("vast.txt", VAST.puzzle), write("board.dlx", dominoText(20, 20))];
    const { stdout } = await coverdance(["count", ...files, "--queue", url]);
    expect(column(stdout)).toEqual([VAST.count, DOMINO_TILINGS[20]].map(String));
    expect(Number(await redis.get(`${JOBS}:id`))).toBeGreaterThan(6);
    await expectNothingLeft(redis);
  });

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
    const settings = { port: await freePort(), requirepass: PASSWORD };
    const stop = await startRedis(folder, settings);
    cleanUps.push(stop);
    const run = launch(["count", SPARSE.puzzle, "--queue", urlOf(settings.port)]);
    const worker = await startWorker(urlOf(settings.port));
    worker.child.kill("SIGSTOP");
    await run.seen("stderr", /worker/);
    await stop();
    await run.seen("stderr", /lost the connection/);
    worker.child.kill("SIGCONT");
    cleanUps.push(await startRedis(folder, settings));
    const { stdout, stderr } = await run.ended;
    expect(column(stdout)).toEqual([String(SPARSE.count)]);
    expect(stderr).not.toMatch(/sesame/);
  });

  test("gives a lower bound at Ctrl-C, and leaves nothing behind", async () => {
    const { url, redis } = database();
    await startWorker(url);
    const output = path("endless.txt");
    const run = launch([
      "count",
      ENDLESS,
      "--engine",
      "dlx",
      "--queue",
      url,
      "-o",
      output,
      "--resume",
    ]);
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

test("a worker refuses what is not a proper job, and goes on serving", async () => {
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

test("workers of another version are an error, or a warning beside the right ones", async () => {
  const { url, redis } = database();
  cpSync(join(ROOT, "package.json"), path("other/package.json"));
  cpSync(join(ROOT, "dist"), path("other/dist"), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), path("other/node_modules"));
  // A version of another length, so that V8 does not take the stored bytecode for this source.
  const bundle = path("other/dist/bundle.cjs");
  writeFileSync(bundle, readFileSync(bundle, "utf8").replace(`"${VERSION}"`, '"0.0.10"'));
  const other = spawn(process.execPath, [path("other/dist/cli.cjs"), "worker", "--queue", url]);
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
});

test("rediss:// works with a trusted certificate, and the password may be in the environment", async () => {
  const url = `rediss://127.0.0.1:${tlsPort}`;
  const trust = { NODE_EXTRA_CA_CERTS: path("certificate.pem") };
  const env = { ...process.env, ...trust, COVERDANCE_QUEUE_PASSWORD: PASSWORD, DEBUG: "*" };
  const worker = await startWorker(url, 1, { env });
  const run = await coverdance(["count", SPARSE.puzzle, "--queue", url], "", { env });
  expect(column(run.stdout)).toEqual([String(SPARSE.count)]);
  worker.child.kill("SIGINT");
  expect(run.stderr + (await worker.ended).stderr).not.toMatch(/sesame/);
});

test.for([
  ["no server", async () => urlOf(await freePort()), /nothing is listening/],
  ["no password", () => urlOf(port, 0, ""), /needs a password/],
  ["a wrong password", () => urlOf(port, 0, "not sesame"), /refused the user name or the password/],
  ["an unknown signer", () => urlOf(tlsPort, 0, PASSWORD, "rediss"), /NODE_EXTRA_CA_CERTS/],
  ["redis:// to a TLS port", () => urlOf(tlsPort), /write rediss:/],
])("%s is a clear error that hides the password", async ([, url, message]) => {
  const queue = ["--queue", await url()];
  const runs = [coverdance(["check", ENDLESS, ...queue]), coverdance(["worker", ...queue])];
  for (const { status, stdout, stderr } of await Promise.all(runs)) {
    expect(stderr).toMatch(message);
    expect(stderr).toMatch(/^coverdance: cannot use the queue at rediss?:\/\/127.0.0.1:\d+: .*\n$/);
    expect(stderr).not.toMatch(/sesame/);
    expect([status, stdout]).toEqual([2, ""]);
  }
});

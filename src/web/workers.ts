// Runs each job in a Web Worker of its own.
import type { Ask, JobName, Listener, Message, Runner } from "./jobs.js";

/** The worker's bundle, which the build puts here so that a new worker needs no request. */
declare const WORKER_SOURCE: string;

/** A worker whose job is cancelled has this long to come to a pause, and is then ended. */
const GRACE_MS = 1500;

const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export class Workers implements Runner {
  private readonly busy = new Map<JobName, Worker>();
  /** A job gets its last worker back, whose code is compiled already. */
  private readonly idle = new Map<JobName, Worker>();

  run<J extends JobName>(job: J, ask: Ask<J>, listener: Listener<J>): void {
    this.cancel(job);
    const worker = this.idle.get(job) ?? new Worker(workerUrl);
    this.idle.delete(job);
    this.busy.set(job, worker);
    worker.onmessage = ({ data }: MessageEvent<Message<J>>) => {
      if (data.type === "reply") return listener.reply(data.reply);
      this.busy.delete(job);
      this.keep(job, worker);
      listener.end?.(data.error);
    };
    worker.onerror = ({ message }) => {
      this.cancel(job);
      listener.end?.(message || "the browser could not start a worker");
    };
    worker.postMessage({ job, ask });
  }

  /** It asks first, since Chromium lets a worker that is ended in a search run on for two seconds. */
  cancel(job: JobName): void {
    const worker = this.busy.get(job);
    if (!worker) return;
    this.busy.delete(job);
    const timer = setTimeout(() => {
      worker.onmessage = null;
      worker.terminate();
    }, GRACE_MS);
    worker.onerror = null;
    worker.onmessage = ({ data }: MessageEvent<Message<JobName>>) => {
      if (data.type !== "end") return;
      clearTimeout(timer);
      this.keep(job, worker);
    };
    worker.postMessage({});
  }

  private keep(job: JobName, worker: Worker): void {
    if (this.idle.has(job)) worker.terminate();
    else this.idle.set(job, worker);
  }
}

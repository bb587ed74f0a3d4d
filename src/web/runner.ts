import type { Ask, Errand, Message, Reply } from "./messages.js";

/** The worker's bundle, which the build puts here so that a new worker needs no request. */
declare const WORKER_SOURCE: string;

const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export interface Listener<E extends Errand> {
  reply(reply: Reply<E>): void;
  /** Not called for an errand that was cancelled. */
  end(error?: string): void;
}

/** Runs one errand at a time in a worker. A new one cancels the last. */
export class Runner {
  private worker: Worker | undefined;
  private isBusy = false;

  run<E extends Errand>(errand: E, ask: Ask<E>, listener: Listener<E>): void {
    this.cancel();
    this.isBusy = true;
    const worker = (this.worker ??= new Worker(workerUrl));
    worker.onmessage = ({ data }: MessageEvent<Message<E>>) => {
      if (data.type === "reply") return listener.reply(data.reply);
      this.isBusy = false;
      listener.end(data.error);
    };
    worker.onerror = ({ message }) => {
      this.cancel();
      listener.end(message || "the browser could not start a worker");
    };
    worker.postMessage({ errand, ask });
  }

  /** Ends the worker, which stops any search at once. */
  cancel(): void {
    if (!this.worker || !this.isBusy) return;
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.worker = undefined;
    this.isBusy = false;
  }
}

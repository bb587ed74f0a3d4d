// The check of a file, or of the text in the box when that is a list.
import type { ListFile, Runner } from "../jobs.js";
import { finished, newCheck, withReport } from "./list-check.js";
import type { Store } from "./store.js";

export class Lists {
  constructor(
    private readonly store: Store,
    private readonly runner: Runner,
  ) {}

  /** Whether the check on show is of the box's text, now or as it was. */
  get isOfText(): boolean {
    const { list } = this.store.state;
    return !!list && !(list.file instanceof File);
  }

  check(list: ListFile): void {
    const { store } = this;
    store.set({ list: newCheck(list) });
    this.runner.run("list", list, {
      reply: (report) => store.set({ list: withReport(store.state.list!, report) }),
      end: (error) => store.set({ list: finished(store.state.list!, "ended", error) }),
    });
  }

  checkText(): void {
    const { text, readAs } = this.store.state.present.entry;
    this.check({ file: new Blob([text]), readAs });
  }

  stop(): void {
    this.runner.cancel("list");
    this.store.set({ list: finished(this.store.state.list!, "stopped") });
  }

  /** An earlier text's results must not pass for those of a new one. */
  forgetText(): void {
    if (!this.isOfText) return;
    this.runner.cancel("list");
    this.store.set({ list: undefined });
  }
}

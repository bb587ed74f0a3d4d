// The page's model, with its jobs run in this thread.
import { Model } from "../../src/web/model/model.js";
import { serve } from "../../src/web/worker/serve.js";

/** Its solution is 1234 3412 2143 4321. */
export const SMALL = "123434122..3....";

/** The workers' own jobs, which run only when a test lets them. */
class HeldRunner {
  jobs = new Map();

  run(job, ask, listener) {
    this.jobs.set(job, { ask, listener });
  }

  cancel(job) {
    this.jobs.delete(job);
  }

  async finish(job) {
    const run = this.jobs.get(job);
    if (!run) return;
    await serve(
      job,
      run.ask,
      (message) => {
        if (this.jobs.get(job) !== run) return;
        if (message.type === "reply") return run.listener.reply(structuredClone(message.reply));
        this.jobs.delete(job);
        run.listener.end?.(message.error);
      },
      () => this.jobs.get(job) === run,
    );
  }

  async settle() {
    while (this.jobs.size > 0) await this.finish(this.jobs.keys().next().value);
  }
}

export async function opened(text = SMALL) {
  const runner = new HeldRunner();
  const model = new Model(runner);
  const act = async (action) => {
    action();
    await runner.settle();
    return model.state;
  };
  const enter = (cell, digit) => act(() => (model.select(cell), model.enter(digit)));
  const drop = (name, contents) => act(() => model.openFile({ file: new File([contents], name) }));
  await act(() => model.paste(text));
  return { model, runner, act, enter, drop, text: () => model.state.present.entry.text };
}

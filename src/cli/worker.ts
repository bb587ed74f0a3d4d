import { text } from "../core/options.js";
import { quietOption, RUN_OPTIONS, type RunFlags, type Subcommand } from "./flags.js";

export const subcommand: Subcommand<RunFlags> = {
  summary: "lend this machine to the runs that use --queue",
  examples: [
    "worker --queue redis://127.0.0.1:6379",
    "worker --queue rediss://queue.example.com --threads 8",
  ],
  options: {
    queue: {
      ...text("url", "the Redis or Valkey server: redis://… or rediss://…"),
      isRequired: true,
    },
    threads: { ...RUN_OPTIONS.threads, group: undefined },
    quiet: quietOption("print only warnings"),
  },
  remark: "If the server needs a password, set COVERDANCE_QUEUE_PASSWORD.",
  run: async (_, flags) => (await import("./queue.js")).runWorker(flags),
};

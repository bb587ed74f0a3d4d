import type { Command } from "commander";
import { type RunFlags, wholeNumber, withExamples } from "../flags.js";

export function defineWorker(program: Command): void {
  const command = program
    .command("worker")
    .description("lend this machine to the runs that use --queue")
    .requiredOption("--queue <url>", "the Redis or Valkey server: redis://… or rediss://…")
    .option("--threads <n>", "busy threads (default: the cores available)", wholeNumber(1))
    .option("-q, --quiet", "print only warnings")
    .addHelpText("after", "\nIf the server needs a password, set COVERDANCE_QUEUE_PASSWORD.")
    .action(async (flags: RunFlags) => (await import("../queue.js")).runWorker(flags));
  withExamples(
    command,
    "worker --queue redis://127.0.0.1:6379",
    "worker --queue rediss://queue.example.com --threads 8",
  );
}

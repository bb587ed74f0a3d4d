import { type Command, Option } from "commander";
import { withExamples } from "../flags.js";
import type { VerifyFlags } from "../run-verify.js";

export function defineVerify(program: Command): void {
  const command = program
    .command("verify")
    .description("check the proofs that prove wrote, with no engine")
    .argument("<paths...>", "folders of proofs, or single .cnf files")
    .addOption(new Option("--format <format>", "default: text").choices(["text", "jsonl"]))
    .option("-q, --quiet", "no summary")
    .action(async (paths: string[], flags: VerifyFlags) =>
      (await import("../run-verify.js")).runVerify(paths, flags),
    );
  withExamples(command, "verify proofs", "verify proofs/7.cnf --format jsonl");
}

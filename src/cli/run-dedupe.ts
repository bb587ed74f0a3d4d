// canon --dedupe: threads find each record's class, and this stage drops repeats in input order.
import type { Output } from "../batch/task.js";
import { UsageError } from "../core/errors.js";
import { concat } from "../formats/bytes.js";
import { counted, grouped } from "../report/wording.js";
import { type Place, Register } from "../setting/register.js";
import type { BatchFlags } from "./flags.js";
import { openInputs } from "./inputs.js";
import { tell } from "./messages.js";
import { runSources } from "./run-batch.js";

export async function runDedupe(names: readonly string[], flags: BatchFlags): Promise<void> {
  if (flags.resume) {
    throw new UsageError("--dedupe cannot resume, since what it has seen is only in memory");
  }
  const inputs = openInputs(names, flags);
  const sources = new Map(inputs.map(({ file }, source) => [file, source]));
  const describe = ({ source, line }: Place): string =>
    inputs.length > 1 ? `${inputs[source].file}:${line}` : `line ${line}`;
  const register = new Register();
  let duplicates = 0;

  const sift = (output: Output): Output => {
    const kept: Uint8Array[] = [];
    let from = 0;
    for (const { text, file, line, start, end } of output.marks ?? []) {
      const [kind, puzzle] = text.split(" ");
      const place = { source: sources.get(file)!, line };
      const first = register.firstSeen(kind === "str8ts", puzzle, place);
      if (!first) continue;
      tell(`${describe(place)} duplicates ${describe(first)}`);
      duplicates++;
      kept.push(output.bytes.subarray(from, start));
      from = end;
    }
    return { ...output, bytes: concat([...kept, output.bytes.subarray(from)]) };
  };

  await runSources("canon", { dedupe: true }, inputs, flags, { sift });
  if (flags.quiet || register.size === 0) return;
  tell(`${grouped(register.size)} kept; ${counted(duplicates, "duplicate")} left out`);
}

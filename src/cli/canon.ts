// canon --dedupe: threads find each record's class, and this stage drops repeats in input order.
import { type CanonOptions, command } from "../commands/canon.js";
import { UsageError } from "../core/errors.js";
import { toggle } from "../core/options.js";
import type { ReadOptions } from "../read/types.js";
import { forEachMark } from "../run/marks.js";
import type { Output } from "../run/task.js";
import { type RecordPlace, SeenPuzzles } from "../setting/seen-puzzles.js";
import { counted, grouped } from "../write/wording.js";
import { optionsFor, RUN_OPTIONS, type RunFlags, type Subcommand, withInput } from "./flags.js";
import { openInputs } from "./inputs.js";
import { tell, tellEach } from "./messages.js";
import { runSources } from "./run.js";

async function dedupe(
  options: CanonOptions,
  names: readonly string[],
  flags: ReadOptions & RunFlags,
): Promise<void> {
  if (flags.resume) {
    throw new UsageError("--dedupe cannot resume, since what it has seen is only in memory");
  }
  const inputs = openInputs(names, flags);
  /** Each sheet of a workbook counts as one. */
  const files: (string | undefined)[] = [];
  const describe = ({ source, line }: RecordPlace): string =>
    inputs.length > 1 || files[source] !== inputs[0].file
      ? `${files[source]}:${line}`
      : `line ${line}`;
  const seen = new SeenPuzzles();
  let duplicates = 0;

  const sift = (output: Output): Output => {
    const { bytes, marks, file } = output;
    if (!marks) return output;
    if (files.length === 0 || files.at(-1) !== file) files.push(file);
    const source = files.length - 1;
    const messages: string[] = [];
    // What is kept moves down over the duplicates.
    let [from, to] = [0, 0];
    const keepUpTo = (end: number): void => {
      if (to < from && from < end) bytes.copyWithin(to, from, end);
      to += end - from;
    };
    forEachMark(marks, ({ key, line, start, end }) => {
      const place = { source, line };
      const first = seen.firstSeen(key, place);
      if (!first) return;
      messages.push(`${describe(place)} duplicates ${describe(first)}`);
      keepUpTo(start);
      from = end;
    });
    keepUpTo(bytes.length);
    duplicates += messages.length;
    tellEach(messages);
    return { ...output, bytes: bytes.subarray(0, to) };
  };

  await runSources("canon", options, inputs, flags, { sift });
  if (flags.quiet || seen.size === 0) return;
  tell(`${grouped(seen.size)} kept; ${counted(duplicates, "duplicate")} left out`);
}

export const subcommand: Subcommand<ReadOptions & RunFlags & { dedupe?: boolean }> = {
  ...withInput(command, {
    dedupe: toggle("keep the first of each class, and name the rest on standard error"),
    ...RUN_OPTIONS,
  }),
  run(files, flags) {
    const options = optionsFor(command, flags);
    if (flags.dedupe) return dedupe(options, files, flags);
    return runSources("canon", options, openInputs(files, flags), flags);
  },
};

import { command } from "../commands/export.js";
import { UsageError } from "../core/errors.js";
import { Folder, namesFolder, numbered } from "../node/output/folder.js";
import type { ByteSource } from "../node/sources.js";
import { EXPORT_SIGNATURES, type ExportForm } from "../proof/export.js";
import type { ReadOptions } from "../read/types.js";
import { counted } from "../write/wording.js";
import { openOutput } from "./destination.js";
import { outputOption, RUN_OPTIONS, type RunFlags, type Subcommand, withInput } from "./flags.js";
import { openInputs } from "./inputs.js";
import { tell } from "./messages.js";
import { makeFiles } from "./run.js";

type ExportFlags = ReadOptions & RunFlags & { readonly to: ExportForm };

async function toFolder(path: string, inputs: ByteSource[], flags: ExportFlags): Promise<void> {
  const contents = numbered([flags.to], EXPORT_SIGNATURES[flags.to]);
  const { keep } = await Folder.open(path, contents, { inputs });
  const { count } = await makeFiles("export", { to: flags.to }, inputs, flags, keep);
  if (!flags.quiet) tell(`wrote ${counted(count, "file")} to ${path}`);
}

/** A solver would take two problems in one stream for one, so nothing is written until the end. */
async function toStream(inputs: ByteSource[], flags: ExportFlags): Promise<void> {
  const sink = await openOutput(flags, { inputs, isDocument: true });
  let text: string | undefined;
  const { isWhole } = await makeFiles("export", { to: flags.to }, inputs, flags, ({ files }) => {
    if (text !== undefined) {
      throw new UsageError(
        "there are several puzzles, but a file can hold only one; add -o DIR/ to write one file each",
      );
    }
    text = files[flags.to];
  });
  if (isWhole && text !== undefined) await sink.write(Buffer.from(text));
  sink.close();
}

export const subcommand: Subcommand<ExportFlags> = {
  ...withInput(command, {
    threads: RUN_OPTIONS.threads,
    output: {
      ...outputOption("path", "a file for one puzzle, or a folder (DIR/) for one file each"),
      group: "Output:",
    },
    force: RUN_OPTIONS.force,
    quiet: RUN_OPTIONS.quiet,
  }),
  run(files, flags) {
    const inputs = openInputs(files, flags);
    const { output } = flags;
    return output && namesFolder(output)
      ? toFolder(output, inputs, flags)
      : toStream(inputs, flags);
  },
};

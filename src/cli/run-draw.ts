import type { DrawOptions } from "../run/jobs/draw.js";
import { counted } from "../write/wording.js";
import { outputPath } from "./destination.js";
import { type BatchFlags, searchOptionsOf } from "./flags.js";
import { openInputs } from "./inputs.js";
import { makeFiles } from "./make-files.js";
import { tell } from "./messages.js";
import { openPictures, type PictureFlags } from "./picture-writer.js";

export type DrawFlags = Omit<BatchFlags, "format"> & DrawOptions & PictureFlags;

export async function runDraw(
  files: readonly string[],
  { format, ...flags }: DrawFlags,
): Promise<void> {
  const inputs = openInputs(files, flags);
  const path = outputPath(flags);
  const writer = await openPictures({ ...flags, format }, inputs);
  const options = {
    ...searchOptionsOf(flags),
    solution: flags.solution,
    differences: flags.differences,
    booklet: writer.isBooklet,
    answers: flags.answers,
  };
  const making = makeFiles("draw", options, inputs, flags, (picture) => writer.add(picture));
  const { count, isInterrupted } = await making.finally(() => writer.close());
  if (flags.quiet || count === 0) return;
  const where = path === undefined ? "" : ` in ${path}`;
  tell(`${isInterrupted ? "interrupted; " : ""}drew ${counted(count, "puzzle")}${where}`);
}

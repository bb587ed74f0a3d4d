import type { DrawOptions } from "../batch/jobs/draw.js";
import type { BookletOptions } from "../report/draw/booklet.js";
import { counted } from "../report/wording.js";
import { outputPath } from "./destination.js";
import { type BatchFlags, searchOptionsOf } from "./flags.js";
import { openInputs } from "./inputs.js";
import { tell } from "./messages.js";
import { openBooklet, openPictures, type PictureFormat } from "./picture-writer.js";
import { makeFiles } from "./make-files.js";

export type DrawFlags = Omit<BatchFlags, "format"> &
  DrawOptions &
  BookletOptions & { readonly format?: PictureFormat };

export async function runDraw(
  files: readonly string[],
  { format, title, perPage, ...flags }: DrawFlags,
): Promise<void> {
  const inputs = openInputs(files, flags);
  const path = outputPath(flags);
  const booklet = (title ?? perPage ?? flags.answers) !== undefined;
  const writer = booklet
    ? openBooklet(path, format, inputs, { title, perPage })
    : openPictures(path, format, inputs);
  const options = {
    ...searchOptionsOf(flags),
    solution: flags.solution,
    differences: flags.differences,
    booklet,
    answers: flags.answers,
  };
  const making = makeFiles("draw", options, inputs, flags, (picture) => writer.add(picture));
  const { count, isInterrupted } = await making.finally(() => writer.close());
  if (flags.quiet || count === 0) return;
  const where = path === undefined ? "" : ` in ${path}`;
  tell(`${isInterrupted ? "interrupted; " : ""}drew ${counted(count, "puzzle")}${where}`);
}

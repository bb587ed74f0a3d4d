import type { DrawOptions } from "../batch/jobs/draw.js";
import { counted } from "../report/wording.js";
import { outputPath } from "./destination.js";
import { openEasel, type PictureFormat } from "./easel.js";
import { type BatchFlags, searchOptionsOf } from "./flags.js";
import { openInputs } from "./inputs.js";
import { tell } from "./messages.js";
import { makeFiles } from "./run-files.js";

export type DrawFlags = Omit<BatchFlags, "format"> &
  DrawOptions & { readonly format?: PictureFormat };

export async function runDraw(
  files: readonly string[],
  { format, ...flags }: DrawFlags,
): Promise<void> {
  const inputs = openInputs(files, flags);
  const path = outputPath(flags);
  const easel = openEasel(path, format, inputs);
  const options = {
    ...searchOptionsOf(flags),
    solution: flags.solution,
    differences: flags.differences,
  };
  const making = makeFiles("draw", options, inputs, flags, (picture) => easel.add(picture));
  const { count, isInterrupted } = await making.finally(() => easel.close());
  if (flags.quiet || count === 0) return;
  const where = path === undefined ? "" : ` in ${path}`;
  tell(`${isInterrupted ? "interrupted; " : ""}drew ${counted(count, "puzzle")}${where}`);
}

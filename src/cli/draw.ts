import { command } from "../commands/draw.js";
import { UsageError } from "../core/errors.js";
import { inGroup, oneOf, type Option, text, toggle } from "../core/options.js";
import type { ReadOptions } from "../read/types.js";
import { counted } from "../write/wording.js";
import { outputPath } from "./destination.js";
import {
  optionsFor,
  outputOption,
  RUN_OPTIONS,
  type RunFlags,
  type Subcommand,
  withInput,
} from "./flags.js";
import { openInputs } from "./inputs.js";
import { tell } from "./messages.js";
import { openPictures, type PictureFlags } from "./picture-writer.js";
import { makeFiles } from "./run.js";

const MAX_PER_PAGE = 12;

const perPage: Option<number> = {
  help: `puzzles on a page, 1 to ${MAX_PER_PAGE}; fewer if they would be illegible (default: up to 6)`,
  argument: "n",
  parse(text) {
    const count = Number(text);
    if (Number.isInteger(count) && count >= 1 && count <= MAX_PER_PAGE) return count;
    throw new UsageError(`Give a whole number from 1 to ${MAX_PER_PAGE}.`);
  },
};

const { answers: _, ...drawing } = command.options;

export const subcommand: Subcommand<ReadOptions & Omit<RunFlags, "format"> & PictureFlags> = {
  ...withInput(
    { ...command, options: drawing },
    {
      threads: RUN_OPTIONS.threads,
      ...inGroup("Booklet, in HTML:", {
        title: text("text", 'the heading of each page (default: "Puzzles")'),
        perPage,
        answers: toggle("add small solutions at the back"),
      }),
      ...inGroup("Output:", {
        format: oneOf("format", ["svg", "html"], "default: svg, or by the extension of -o"),
        output: outputOption("path", "FILE.svg, FILE.html, or a folder (DIR/) for one SVG each"),
        force: RUN_OPTIONS.force,
        quiet: RUN_OPTIONS.quiet,
      }),
    },
  ),

  async run(files, flags) {
    const inputs = openInputs(files, flags);
    const path = outputPath(flags);
    const writer = await openPictures(flags, inputs);
    const options = { ...optionsFor(command, flags), booklet: writer.isBooklet };
    const making = makeFiles("draw", options, inputs, flags, (picture) => writer.add(picture));
    const { count, isInterrupted } = await making.finally(() => writer.close());
    if (flags.quiet || count === 0) return;
    const where = path === undefined ? "" : ` in ${path}`;
    tell(`${isInterrupted ? "interrupted; " : ""}drew ${counted(count, "puzzle")}${where}`);
  },
};

// Where pictures go: one SVG, a booklet, or a folder.
import { extname } from "node:path";
import { UsageError } from "../core/errors.js";
import { Booklet, type BookletOptions } from "../draw/booklet.js";
import { gallery, SVG_START } from "../draw/picture.js";
import { Folder, namesFolder, numbered } from "../node/output/folder.js";
import type { Sink } from "../node/sink.js";
import type { ByteSource } from "../node/sources.js";
import type { Attachment } from "../run/task.js";
import { openOutput } from "./destination.js";
import type { RunFlags } from "./flags.js";

type PictureFormat = "svg" | "html";

export interface PictureFlags extends BookletOptions, Pick<RunFlags, "output" | "force"> {
  readonly format?: PictureFormat;
  readonly answers?: boolean;
}

/** It writes nothing before its first picture, so a run with none leaves the output alone. */
export interface PictureWriter {
  readonly isBooklet?: boolean;
  add(picture: Attachment): Promise<void> | void;
  close(): Promise<void> | void;
}

const MAX_GALLERY = 100;

/** An SVG begins with its size, so the pictures wait until all are known. */
function svgWriter(sink: Sink): PictureWriter {
  let pictures: string[] = [];
  return {
    add({ files }) {
      if (pictures.push(files.svg) <= MAX_GALLERY) return;
      pictures = [];
      throw new UsageError(
        `one SVG holds at most ${MAX_GALLERY} puzzles, so nothing was written; use -o FILE.html, or -o DIR/ for one file each`,
      );
    },
    async close() {
      if (pictures.length > 0) await sink.write(Buffer.from(gallery(pictures)));
      sink.close();
    },
  };
}

function bookletWriter(sink: Sink, options: BookletOptions): PictureWriter {
  const booklet = new Booklet(options);
  return {
    isBooklet: true,
    async add({ files }) {
      const finished = booklet.add(JSON.parse(files.json));
      if (finished) await sink.write(Buffer.from(finished));
    },
    async close() {
      for (const part of booklet.end()) await sink.write(Buffer.from(part));
      sink.close();
    },
  };
}

function formatOf(path: string, hasBookletFlags: boolean): PictureFormat {
  const extension = extname(path).toLowerCase();
  if (extension === "") return hasBookletFlags ? "html" : "svg";
  if (extension === ".html" || extension === ".htm") return "html";
  if (extension === ".svg" || hasBookletFlags) return "svg";
  throw new UsageError(`cannot draw a ${extension} file; use .svg or .html, or give --format`);
}

/** With no `-o`, the pictures go to standard output. */
export async function openPictures(
  flags: PictureFlags,
  inputs: readonly ByteSource[],
): Promise<PictureWriter> {
  const { output = "-", title, perPage, answers } = flags;
  const [isFolder, hasBookletFlags] = [
    namesFolder(output),
    (title ?? perPage ?? answers) !== undefined,
  ];
  const format = flags.format ?? (isFolder ? "svg" : formatOf(output, hasBookletFlags));
  if (format === "html" ? isFolder : hasBookletFlags) {
    throw new UsageError(
      "a booklet is one HTML file, and --title, --per-page and --answers are for that; use -o FILE.html, and a browser to print it or save it as PDF",
    );
  }
  if (isFolder) {
    const { keep } = await Folder.open(output, numbered(["svg"], SVG_START), { inputs });
    return { add: keep, close() {} };
  }
  const sink = await openOutput(flags, { inputs, isDocument: true });
  return format === "html" ? bookletWriter(sink, { title, perPage }) : svgWriter(sink);
}

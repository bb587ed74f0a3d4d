// Where pictures go: one SVG, a printable sheet, a booklet, or a folder.
import { extname } from "node:path";
import type { Attachment } from "../batch/job.js";
import { UsageError } from "../core/errors.js";
import { namesFolder, RecordFolder } from "../node/record-folder.js";
import { openSink, type Sink } from "../node/sink.js";
import type { ByteSource } from "../node/sources.js";
import { Booklet, type BookletOptions } from "../report/draw/booklet.js";
import { gallery, GALLERY_HTML_START, galleryFigure } from "../report/draw/gallery.js";
import { HTML_END } from "../report/draw/html.js";
import { SVG_START } from "../report/draw/picture.js";

export type PictureFormat = "svg" | "html";

/** It writes nothing before its first picture, so a run with none leaves the output alone. */
export interface PictureWriter {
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

function htmlWriter(sink: Sink): PictureWriter {
  let hasBegun = false;
  return {
    async add({ files }) {
      await sink.write(
        Buffer.from((hasBegun ? "" : GALLERY_HTML_START) + galleryFigure(files.svg)),
      );
      hasBegun = true;
    },
    async close() {
      if (hasBegun) await sink.write(Buffer.from(HTML_END));
      sink.close();
    },
  };
}

function folderWriter(path: string, inputs: readonly ByteSource[]): PictureWriter {
  let folder: RecordFolder | undefined;
  return {
    add(picture) {
      folder ??= new RecordFolder(path, { extensions: ["svg"], signature: SVG_START }, inputs);
      return folder.write(picture);
    },
    close() {},
  };
}

function formatOf(path: string = ""): PictureFormat {
  const extension = extname(path).toLowerCase();
  if (extension === "" || extension === ".svg") return "svg";
  if (extension === ".html" || extension === ".htm") return "html";
  throw new UsageError(`cannot draw a ${extension} file; use .svg or .html, or give --format`);
}

/** With no path, the pictures go to standard output. */
export function openPictures(
  path: string | undefined,
  format: PictureFormat | undefined,
  inputs: readonly ByteSource[],
): PictureWriter {
  if (path !== undefined && namesFolder(path)) {
    if (format === "html") throw new UsageError(`a sheet is one file, but ${path} is a folder`);
    return folderWriter(path, inputs);
  }
  const sink = openSink(path, inputs);
  return (format ?? formatOf(path)) === "html" ? htmlWriter(sink) : svgWriter(sink);
}

/** @throws UsageError if the output is not one HTML file. */
export function openBooklet(
  path: string | undefined,
  format: PictureFormat | undefined,
  inputs: readonly ByteSource[],
  options: BookletOptions,
): PictureWriter {
  const isHtml = format ? format === "html" : /^(\.html?)?$/i.test(extname(path ?? ""));
  if (!isHtml || (path !== undefined && namesFolder(path))) {
    throw new UsageError(
      "--title, --per-page and --answers make a booklet, which is one HTML file; use -o FILE.html, and a browser to print it or save it as PDF",
    );
  }
  const [booklet, sink] = [new Booklet(options), openSink(path, inputs)];
  return {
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

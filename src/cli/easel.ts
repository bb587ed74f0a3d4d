// Where pictures go: one SVG, a printable sheet, or a folder.
import { extname } from "node:path";
import type { Attachment } from "../batch/job.js";
import { UsageError } from "../core/errors.js";
import { namesFolder, RecordFolder } from "../node/record-folder.js";
import { openSink, type Sink } from "../node/sink.js";
import type { ByteSource } from "../node/sources.js";
import { SVG_START } from "../report/draw/picture.js";
import { gallery, SHEET_END, SHEET_START, sheetFigure } from "../report/draw/sheet.js";

export type PictureFormat = "svg" | "html";

/** It writes nothing before its first picture, so a run with none leaves the output alone. */
export interface Easel {
  add(picture: Attachment): Promise<void> | void;
  close(): Promise<void> | void;
}

const MAX_GALLERY = 100;

/** An SVG begins with its size, so the pictures wait until all are known. */
function svgEasel(sink: Sink): Easel {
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

function sheetEasel(sink: Sink): Easel {
  let hasBegun = false;
  return {
    async add({ files }) {
      await sink.write(Buffer.from((hasBegun ? "" : SHEET_START) + sheetFigure(files.svg)));
      hasBegun = true;
    },
    async close() {
      if (hasBegun) await sink.write(Buffer.from(SHEET_END));
      sink.close();
    },
  };
}

function folderEasel(path: string, inputs: readonly ByteSource[]): Easel {
  let folder: RecordFolder | undefined;
  return {
    add(picture) {
      folder ??= new RecordFolder(path, { extensions: ["svg"], signature: SVG_START }, inputs);
      folder.write(picture);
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
export function openEasel(
  path: string | undefined,
  format: PictureFormat | undefined,
  inputs: readonly ByteSource[],
): Easel {
  if (path !== undefined && namesFolder(path)) {
    if (format === "html") throw new UsageError(`a sheet is one file, but ${path} is a folder`);
    return folderEasel(path, inputs);
  }
  const sink = openSink(path, inputs);
  return (format ?? formatOf(path)) === "html" ? sheetEasel(sink) : svgEasel(sink);
}

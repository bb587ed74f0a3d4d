import { existsSync } from "node:fs";
import { isatty } from "node:tty";
import { UsageError } from "../core/errors.js";
import { ByteSource, fileSource, standardInput } from "../node/sources.js";
import { findNotation } from "../read/notations/index.js";
import { takeReadOptions } from "../read/options.js";
import type { ReadOptions } from "../read/types.js";
import { tell } from "./messages.js";

/** A link, a JSON object, or a run of cells with a blank or a digit in it and no file extension. */
const LOOKS_LIKE_PUZZLE =
  /^https?:\/\/|^\s*\{[^]*:|^(?=.*(\d|\.\.))(?!.*\.[a-z]{2,5}$)[\w.#*-]{16,}$|^[\d.#a-i?·]{16,}$/;
const END_OF_INPUT = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";

function sourceOf(name: string, isOnly: boolean, options: ReadOptions): ByteSource {
  if (name === "-") {
    if (isatty(0)) tell(`Type or paste puzzles, and end with ${END_OF_INPUT}.`);
    return standardInput(isOnly ? undefined : "-", options);
  }
  const isPuzzle = LOOKS_LIKE_PUZZLE.test(name) || findNotation(name) !== undefined;
  if (!isPuzzle || existsSync(name)) return fileSource(name, options);
  const bytes = (): Uint8Array[] => [Buffer.from(name)];
  return new ByteSource(isOnly ? undefined : "argument", name, bytes, options);
}

/** @throws InputError or UsageError before any work is done, if an input cannot be opened. */
export function openInputs(names: readonly string[], flags: ReadOptions): ByteSource[] {
  const [options] = takeReadOptions(flags);
  if (names.filter((name) => name === "-").length > 1)
    throw new UsageError("standard input can be read only once");
  return (names.length > 0 ? names : ["-"]).map((name) =>
    sourceOf(name, names.length <= 1, options),
  );
}

// The XML files in a workbook.
import crc32 from "crc-32";
import { ensureString } from "ensure-string";
import { unzipSync } from "fflate";
import { Parser } from "saxen";
import { InputError } from "../../core/errors.js";
import { viewOf } from "../bytes.js";
import { MAX_WORKBOOK_BYTES, overLimit } from "../limits.js";

/** Each header in the directory at the file's end has its checksum 16 bytes after this mark. */
const DIRECTORY_MARK = 0x02014b50;

/**
 * The XML files of a workbook, by their paths in lower case. fflate ignores checksums, and one
 * changed digit would get a verdict, so they are compared here.
 * @throws InputError past the limit, and another error if the file is damaged.
 */
export function unzipXml(bytes: Uint8Array): Record<string, Uint8Array> {
  let size = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if ((size += originalSize) <= MAX_WORKBOOK_BYTES) return /\.(xml|rels)$/i.test(name);
      const limit = overLimit(MAX_WORKBOOK_BYTES);
      throw new InputError(`unzipped, the workbook is ${limit}; save it as CSV`);
    },
  });
  const view = viewOf(bytes);
  const unproved = new Set(Object.values(files).map((file) => crc32.buf(file)));
  for (let at = bytes.length - 20; at >= 0 && unproved.size > 0; at--)
    if (view.getInt32(at, true) === DIRECTORY_MARK) unproved.delete(view.getInt32(at + 16, true));
  if (unproved.size > 0)
    throw new Error("a part fails its checksum, or unzips to more than it claims");
  return Object.fromEntries(
    Object.entries(files).map(([path, file]) => [path.toLowerCase(), file]),
  );
}

export type XmlAttributes = Readonly<Record<string, string | undefined>>;

interface Visitor {
  /** `path` has the names of the open elements, this one last, without their prefixes. */
  open?(path: readonly string[], attributes: () => XmlAttributes): void;
  text?(path: readonly string[], text: string): void;
}

/** Walks a workbook's XML file. One that is absent is empty. @throws Error if it is malformed. */
export function walkXml(bytes: Uint8Array | undefined, visitor: Visitor): void {
  if (!bytes?.length) return;
  const path: string[] = [];
  const parser = new Parser();
  parser.on("openTag", (name, attributes, decode) => {
    path.push(name.slice(name.indexOf(":") + 1));
    const decoded = ([key, value]: [string, string]): string[] => [
      key.replace(/^\w+:/, ""),
      decode(value),
    ];
    visitor.open?.(path, () => Object.fromEntries(Object.entries(attributes()).map(decoded)));
  });
  parser.on("closeTag", () => path.pop());
  parser.on("text", (text, decode) => visitor.text?.(path, decode(text)));
  parser.on("cdata", (text) => visitor.text?.(path, text));
  const xml = ensureString(bytes);
  // The parser would drop an attribute that has spaces around its "=".
  const tighten = (tag: string): string =>
    tag.replace(/"[^"]*"|'[^']*'|\s+(=\s*)?|(=)\s+/g, (part, equals, first) =>
      (equals ?? first) ? "=" : part,
    );
  parser.parse(/\s=|=\s/.test(xml) ? xml.replace(/<[^<>]*>/g, tighten) : xml);
}

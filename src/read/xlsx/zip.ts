// Unzips by fflate. It ignores checksums, and one changed digit would get a verdict, so they are
// compared here.
import crc32 from "crc-32";
import { unzipSync } from "fflate";
import { InputError } from "../../core/errors.js";
import { MAX_WORKBOOK_BYTES, overLimit } from "../limits.js";

/** Each header in the directory at the file's end has its checksum 16 bytes after this mark. */
const DIRECTORY_MARK = 0x02014b50;

/**
 * The XML files of a workbook, by their paths in lower case.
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
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const unproved = new Set(Object.values(files).map((file) => crc32.buf(file)));
  for (let at = bytes.length - 20; at >= 0 && unproved.size > 0; at--)
    if (view.getInt32(at, true) === DIRECTORY_MARK) unproved.delete(view.getInt32(at + 16, true));
  if (unproved.size > 0)
    throw new Error("a part fails its checksum, or unzips to more than it claims");
  return Object.fromEntries(
    Object.entries(files).map(([path, file]) => [path.toLowerCase(), file]),
  );
}

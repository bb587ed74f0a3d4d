// The command's bundle has this in place of lz-string, which keeps that off the start-up path.
import { createRequire } from "node:module";

export default {
  decompressFromBase64: (text: string): string | null =>
    createRequire(import.meta.url)("lz-string").decompressFromBase64(text),
};

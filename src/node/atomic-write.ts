// write-file-atomic would not do: it takes a short write for a whole one, so on a full disk it puts
// part of a file in place and reports success. Its signal handlers also make SIGXFSZ fatal.
import { open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";

async function flushFolder(path: string): Promise<void> {
  const folder = await open(path, "r");
  await folder.sync().finally(() => folder.close());
}

/**
 * However the process ends, the file is as it was or has all of the text. With `flush`, that also
 * holds if the power fails. A draft that a kill leaves behind is taken over by the next write.
 */
export async function writeAtomically(
  path: string,
  text: string,
  { flush = false }: { readonly flush?: boolean } = {},
): Promise<void> {
  const draft = `${path}-draft`;
  try {
    const file = await open(draft, "w");
    try {
      await file.writeFile(text);
      if (flush) await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
  // Not every system can flush a folder. At worst the older file comes back.
  if (flush) await flushFolder(dirname(path)).catch(() => {});
}

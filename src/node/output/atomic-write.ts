// write-file-atomic would not do: it takes a short write for a whole one, so on a full disk it puts
// part of a file in place and reports success. Its signal handlers also make SIGXFSZ fatal.
import { renameSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname } from "node:path";

/** Only this waits for the disk, so only this is worth a trip to another thread. */
async function flushToDisk(path: string, flags: "r" | "r+"): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}

/** The file is as it was or has all of the text, even if the power fails. A lock clears the draft away. */
export async function writeAtomically(path: string, draft: string, text: string): Promise<void> {
  writeFileSync(draft, text);
  await flushToDisk(draft, "r+");
  renameSync(draft, path);
  // Not every system can flush a folder. At worst the older file comes back.
  await flushToDisk(dirname(path), "r").catch(() => {});
}

import { createHash, type Hash } from "node:crypto";
import * as fs from "node:fs";
import { promisify } from "node:util";
import { type RunPaths, sizeOf } from "../output/paths.js";
import type { Digest } from "./identity.js";
import { refusal } from "./state.js";

/** An output that knows the digest of all that it holds. */
export class OutputFile {
  private descriptor: number | undefined;

  /** By default it is empty, whatever the file holds. */
  constructor(
    private readonly path: string,
    private length: number = 0,
    private readonly hash: Hash = createHash("sha256"),
  ) {}

  /** @throws UsageError unless the file begins with the recorded bytes. */
  static async verified(paths: RunPaths, { bytes, sha256 }: Digest): Promise<OutputFile> {
    const size = sizeOf(paths.output);
    if (size < bytes) throw refusal(paths, `it has ${size} bytes, but ${bytes} were written`);
    const hash = createHash("sha256");
    if (bytes > 0) {
      const range = { end: bytes - 1, highWaterMark: 2 ** 20 };
      for await (const chunk of fs.createReadStream(paths.output, range)) hash.update(chunk);
    }
    const file = new OutputFile(paths.output, bytes, hash);
    if (file.digest.sha256 !== sha256) throw refusal(paths, "it was altered after it was written");
    return file;
  }

  get digest(): Digest {
    return { bytes: this.length, sha256: this.hash.copy().digest("hex") };
  }

  /** Opens the file, and drops whatever follows the bytes that are accounted for. */
  open(): void {
    this.descriptor = fs.openSync(this.path, fs.constants.O_WRONLY | fs.constants.O_CREAT);
    fs.ftruncateSync(this.descriptor, this.length);
  }

  append(bytes: Uint8Array): void {
    for (let done = 0; done < bytes.length;) {
      done += fs.writeSync(this.descriptor!, bytes, done, bytes.length - done, this.length + done);
    }
    this.hash.update(bytes);
    this.length += bytes.length;
  }

  flush(): Promise<void> {
    return promisify(fs.fdatasync)(this.descriptor!);
  }

  close(): void {
    if (this.descriptor !== undefined) fs.closeSync(this.descriptor);
    this.descriptor = undefined;
  }
}

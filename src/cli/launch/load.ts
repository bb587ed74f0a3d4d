// Parsing the bundle would take a third of a short run, so the build stores V8's bytecode for it.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import type * as Zlib from "node:zlib";
import type * as Bundle from "./bundle.js";

const BUNDLE = join(dirname(__filename), "bundle.cjs");
/** Any other Node finds no such file, and parses the bundle. It holds bytecode, then a checksum. */
const BYTECODE = `${BUNDLE}.${process.version}-${process.platform}-${process.arch}`;
const CHECKSUM_BYTES = 4;

const requireInBundle = createRequire(BUNDLE);

/**
 * V8 checks only the length of the source, and aborts on damaged bytecode. File times would not do,
 * since npm resets them, and loading `node:crypto` would take several times as long as all of this.
 */
function checksumOf(source: Buffer, bytecode: Buffer): Buffer {
  const { crc32 } = requireInBundle("node:zlib") as typeof Zlib;
  return Buffer.from(Uint32Array.of(crc32(bytecode, crc32(source))).buffer);
}

function storedBytecode(source: Buffer): Buffer | undefined {
  if (!existsSync(BYTECODE)) return undefined;
  const stored = readFileSync(BYTECODE);
  const [bytecode, checksum] = [
    stored.subarray(0, -CHECKSUM_BYTES),
    stored.subarray(-CHECKSUM_BYTES),
  ];
  return checksum.equals(checksumOf(source, bytecode)) ? bytecode : undefined;
}

export function storeBytecode(script: Script): void {
  const bytecode = script.createCachedData();
  writeFileSync(BYTECODE, Buffer.concat([bytecode, checksumOf(readFileSync(BUNDLE), bytecode)]));
}

export function load(): { bundle: typeof Bundle; script: Script } {
  const source = readFileSync(BUNDLE);
  const cachedData = storedBytecode(source);
  const script = new Script(source.toString("latin1"), { filename: BUNDLE, cachedData });
  const module = { exports: {} as typeof Bundle };
  // The build has made the bundle a function of these. A script from bytecode cannot use import().
  script.runInThisContext()(module, requireInBundle, BUNDLE, (name: string) => import(name));
  return { bundle: module.exports, script };
}

// What must be the same for one run to go on from another.
import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import type { JobSpec } from "../../commands/command.js";
import { loadCommand } from "../../commands/index.js";
import { flagOf, InputError, UsageError } from "../../core/errors.js";
import type { Option, OptionTable } from "../../core/options.js";
import { READ_OPTIONS } from "../../read/options.js";
import type { ByteSource } from "../sources.js";
import { causeOf } from "../system-error.js";

export interface Digest {
  readonly bytes: number;
  readonly sha256: string;
}

/** All that a run's output depends on. */
export interface Identity {
  readonly command: string;
  readonly options: Readonly<Record<string, unknown>>;
  readonly inputs: readonly (Digest & { readonly file?: string })[];
}

export function checkRepeatable(sources: readonly ByteSource[]): void {
  const once = sources.find(({ isRepeatable }) => !isRepeatable);
  if (!once) return;
  throw new UsageError(
    `--resume needs an input that can be read again, and ${once.title} cannot; save it to a file, and name that`,
  );
}

async function digestOf(source: ByteSource): Promise<Digest> {
  const hash = createHash("sha256");
  let bytes = 0;
  try {
    for await (const chunk of source.chunks()) {
      hash.update(chunk);
      bytes += chunk.length;
      // The lock's heartbeat must go on through a long file.
      await setImmediate();
    }
  } catch (error) {
    throw new InputError(`${source.title}: cannot be read: ${causeOf(error)}`);
  }
  return { bytes, sha256: hash.digest("hex") };
}

export async function identify(
  { command, options, output }: JobSpec,
  sources: readonly ByteSource[],
): Promise<Identity> {
  const only = output.only && [...new Set(output.only)].sort();
  const read = sources[0].settings;
  const inputs = [];
  for (const source of sources) inputs.push({ file: source.file, ...(await digestOf(source)) });
  return { command, options: { ...read, ...options, format: output.format, only }, inputs };
}

/** An option as it is typed, or nothing if it has its usual value. */
function spelt(name: string, value: unknown, row: Option<unknown> = {}): string | undefined {
  if (value === undefined || value === (row.usual ?? false)) return undefined;
  const flag = row.flag ?? flagOf(name);
  return typeof value === "boolean" ? flag : `${flag} ${(row.spell ?? String)(value)}`;
}

function changedOption(
  was: Identity["options"],
  is: Identity["options"],
  table: OptionTable,
): string | undefined {
  for (const name of Object.keys({ ...was, ...is })) {
    const row = table[name];
    const [before, now] = [was, is].map((options) => spelt(name, options[name], row));
    if (JSON.stringify(before && was[name]) === JSON.stringify(now && is[name])) continue;
    return `it was begun ${before ? `with ${before}` : `without ${row?.flag ?? flagOf(name)}`}`;
  }
  return undefined;
}

function changedInput(was: Identity["inputs"], is: Identity["inputs"]): string | undefined {
  const names = (inputs: typeof was): string =>
    inputs.map(({ file }) => file ?? "no file").join(", ");
  if (names(was) !== names(is)) return `it was begun on ${names(was)}`;
  const changed = is.find(({ sha256 }, i) => sha256 !== was[i].sha256);
  return changed && `${changed.file ?? "the input"} has changed since it was begun`;
}

/** The first way in which two runs differ, in words. */
export async function differenceOf(was: Identity, is: Identity): Promise<string | undefined> {
  if (was.command !== is.command) return `it was begun by ${was.command}, not ${is.command}`;
  const table = { ...READ_OPTIONS, ...(await loadCommand(is.command)).options };
  return changedOption(was.options, is.options, table) ?? changedInput(was.inputs, is.inputs);
}

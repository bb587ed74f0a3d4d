// What must be the same for one run to go on from another.
import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { InputError, UsageError } from "../../core/errors.js";
import type { JobSpec } from "../../run/job.js";
import type { ByteSource } from "../sources.js";
import { causeOf } from "../system-error.js";
import type { Digest, Identity } from "./state.js";

/** Options whose flag is not just their name with dashes. */
const FLAGS: Readonly<Record<string, string>> = {
  timeoutMs: "timeout",
  houses: "house",
  loneCells: "no-lone-cells",
};
/** Spelling out a default changes nothing. Any other switch is off by default. */
const DEFAULTS: Readonly<Record<string, unknown>> = {
  kind: "auto",
  engine: "auto",
  loneCells: true,
};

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
    for await (const chunk of source.hashedChunks()) {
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

function spelt(options: Identity["options"], name: string): string | undefined {
  return options[name] === (DEFAULTS[name] ?? false) ? undefined : JSON.stringify(options[name]);
}

/** An option's value as it is typed. */
function typed(name: string, value: unknown): string {
  if (name === "timeoutMs") return String(Number(value) / 1000);
  if (!Array.isArray(value)) return String(value);
  if (name === "take" || name === "forbid") return value.map((index) => index + 1).join();
  if (name === "houses") return value.join(" --house ");
  return value.join(typeof value[0] === "number" ? "-" : ",");
}

function changedOption(was: Identity["options"], is: Identity["options"]): string | undefined {
  const name = Object.keys({ ...was, ...is }).find((key) => spelt(was, key) !== spelt(is, key));
  if (name === undefined) return undefined;
  const flag = `--${FLAGS[name] ?? name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  if (spelt(was, name) === undefined) return `it was begun without ${flag}`;
  const value = was[name];
  return `it was begun with ${typeof value === "boolean" ? flag : `${flag} ${typed(name, value)}`}`;
}

function changedInput(was: Identity["inputs"], is: Identity["inputs"]): string | undefined {
  const names = (inputs: typeof was): string =>
    inputs.map(({ file }) => file ?? "no file").join(", ");
  if (names(was) !== names(is)) return `it was begun on ${names(was)}`;
  const changed = is.find(({ sha256 }, i) => sha256 !== was[i].sha256);
  return changed && `${changed.file ?? "the input"} has changed since it was begun`;
}

/** The first way in which two runs differ, in words. */
export function differenceOf(was: Identity, is: Identity): string | undefined {
  if (was.command !== is.command) return `it was begun by ${was.command}, not ${is.command}`;
  return changedOption(was.options, is.options) ?? changedInput(was.inputs, is.inputs);
}

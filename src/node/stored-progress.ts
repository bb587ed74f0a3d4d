// A search in progress as JSON holds it, in a state file or on a queue.
import { ENGINES } from "../engines/index.js";
import type { Progress } from "../search/progress.js";

/** Its states are in base64. */
export type StoredProgress = Omit<Progress, "states"> & { readonly states?: string };

export function storedProgress({ states, ...rest }: Progress): StoredProgress {
  if (!states) return rest;
  const bytes = Buffer.from(states.buffer, states.byteOffset, states.length);
  return { ...rest, states: bytes.toString("base64") };
}

export function loadedProgress({ states, ...rest }: StoredProgress): Progress {
  return states === undefined ? rest : { ...rest, states: Buffer.from(states, "base64") };
}

/** What a stored search depends on. The order of an unshared walk also depends on its legs. */
export function basisOf({ engine: name, shared, walk }: Progress): string | undefined {
  if (!Object.hasOwn(ENGINES, name)) return undefined;
  const engine = ENGINES[name];
  if (engine.kind !== "walks") {
    return `${name} parts ${engine.revision}${walk ? ` after ${basisOf(walk)}` : ""}`;
  }
  return `${name} subjects ${engine.revision}${shared ? "" : ` legs ${engine.legNodes}`}`;
}

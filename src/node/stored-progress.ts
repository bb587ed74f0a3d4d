// Paused work as JSON holds it, in a state file or on a queue. Only a count's `states` are bytes.
import { ENGINES } from "../engines/index.js";
import type { Pass, Search } from "../search/pass.js";
import type { Progress } from "../search/progress.js";

function withStates(progress: Progress, convert: (states: never) => unknown): Progress {
  const { search } = progress;
  if (search?.pass.kind !== "counts" || search.pass.states === undefined) return progress;
  const pass = { ...search.pass, states: convert(search.pass.states as never) };
  return { ...progress, search: { ...search, pass } as Search } as Progress;
}

export function storedProgress(progress: Progress): Progress {
  return withStates(progress, ({ buffer, byteOffset, length }: Uint8Array) =>
    Buffer.from(buffer, byteOffset, length).toString("base64"),
  );
}

export function loadedProgress(progress: Progress): Progress {
  return withStates(progress, (base64: string) => Buffer.from(base64, "base64"));
}

/** The order of an unshared walk also depends on its legs. */
function basisOfPass({ engine: name, isShared }: Pass): string | undefined {
  if (!Object.hasOwn(ENGINES, name)) return undefined;
  const engine = ENGINES[name];
  if (engine.kind !== "walks") return `${name} parts ${engine.revision}`;
  return `${name} subjects ${engine.revision}${isShared ? "" : ` legs ${engine.legNodes}`}`;
}

/** What the meaning of stored work depends on. */
export function basisOf({ search }: Progress): string | undefined {
  if (!search) return "range 1";
  const own = basisOfPass(search.pass);
  return search.stage === "relief" ? `${own} after ${basisOfPass(search.walk)}` : own;
}

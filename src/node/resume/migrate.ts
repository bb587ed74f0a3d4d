// Opens a state of version 1. test/fixtures/resume-v1 and runs-v1 pin them.
import { createHash } from "node:crypto";
import { isWalker } from "../../engines/index.js";
import { RULE_FIELDS } from "../../families/fields.js";
import type { Progress } from "../../search/progress.js";
import type { Identity, ResumeState } from "./state.js";

/** A walk that was stored with no allowance gets this many nodes before it hands over. */
const LAST_NODES = 2 ** 22;
/** What the engine `bits` chose among. */
const BIT_ENGINES: readonly unknown[] = ["lanes", "str8ts", "bitset"];
/** For each puzzle, `generate` hashed a blank record of this length. */
const BLANK_BYTES = 17;

/** The Str8ts engine was called `lines`. */
function renamed(progress: Progress): Progress {
  const { engine, checked } = progress;
  const name = (engine as string) === "lines" ? "str8ts" : engine;
  return { ...progress, engine: name, checked: checked && renamed(checked) };
}

export function progressOfVersion1(stored: Progress): Progress {
  const pass = renamed(stored);
  const isEndless = isWalker(pass.engine) && !pass.checked && !pass.parts;
  return isEndless ? { ...pass, allowance: pass.allowance ?? pass.nodes + LAST_NODES } : pass;
}

function generating({ options, inputs }: Identity): Partial<Identity> {
  // A pattern with no other sign of its kind meant Str8ts.
  const isSigned = [...RULE_FIELDS, "black", "loneCells"].some((name) => name in options);
  const kind = options.kind ?? ("pattern" in options && !isSigned ? "str8ts" : undefined);
  return {
    options: { ...options, kind, number: inputs[0].bytes / BLANK_BYTES },
    inputs: [{ bytes: 0, sha256: createHash("sha256").digest("hex") }],
  };
}

/** `asked` is the options of the run that wants to go on. */
export function stateOfVersion1(state: ResumeState, asked: { engine?: unknown }): ResumeState {
  const { hint, ...options }: Record<string, unknown> = state.options;
  if (options.engine === "bits")
    options.engine = BIT_ENGINES.includes(asked.engine) ? asked.engine : undefined;
  return {
    ...state,
    options,
    ...(state.command === "generate" && generating(state)),
    basis: state.basis?.replace(/^lines /, "str8ts "),
    version1: { isFirstStepOnly: hint === true },
  };
}

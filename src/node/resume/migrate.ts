// Opens the states of earlier versions. test/fixtures/resume-v* and runs-v* pin them.
import { createHash } from "node:crypto";
import { ENGINES } from "../../engines/index.js";
import { RULE_FIELDS } from "../../families/fields.js";
import type { Count, Pass, Search, Stop, Walk } from "../../search/pass.js";
import type { Progress } from "../../search/progress.js";
import type { Identity } from "./identity.js";

/** A walk that was stored with no allowance gets this many nodes before it hands over. */
const LAST_NODES = 2 ** 22;
/** What the engine `bits` chose among. */
const BIT_ENGINES: readonly unknown[] = ["lanes", "str8ts", "bitset"];
/** For each puzzle, `generate` had a blank record of this length. */
const BLANK_BYTES = 17;

/** Up to version 2, one record held any kind of work. */
interface Flat extends Omit<Walk, "kind" | "isShared">, Pick<Count, "parts" | "states"> {
  readonly shared: boolean;
  readonly spentMs: number;
  readonly floor?: string;
  readonly cutShort?: string;
  readonly isStuck?: boolean;
  readonly isAmbiguous?: boolean;
  readonly isInOrder?: boolean;
  readonly ticket?: number;
  readonly walk?: Flat;
  readonly checked?: Flat;
  readonly tally?: readonly number[];
  readonly recount?: { readonly total: string; readonly counts: string[]; readonly of: number };
}

export interface OldState extends Identity {
  readonly basis?: string;
  readonly checkpoint?: {
    readonly position: { readonly offset: number; readonly open?: { readonly progress: Flat } };
  };
}

/** The Str8ts engine was called `lines`. */
function renamed(flat: Flat): Flat {
  const { engine, checked } = flat;
  const name = (engine as string) === "lines" ? "str8ts" : engine;
  return { ...flat, engine: name, checked: checked && renamed(checked) };
}

function flatOfVersion1(stored: Flat): Flat {
  const flat = renamed(stored);
  const isEndless = ENGINES[flat.engine].kind === "walks" && !flat.checked && !flat.parts;
  return isEndless ? { ...flat, allowance: flat.allowance ?? flat.nodes + LAST_NODES } : flat;
}

function stopOf({
  engine,
  count,
  limit = Infinity,
  nodes,
  allowance = Infinity,
  cutShort,
  isStuck,
  open,
}: Flat): Stop | undefined {
  if (Number(count) >= limit) return "limit";
  if (cutShort === "it would take too long")
    return ENGINES[engine].kind === "walks" ? "stuck" : "allowance";
  if (cutShort !== undefined) return isStuck ? "stuck" : "budget";
  if (open.length === 0) return "done";
  return nodes >= allowance ? "allowance" : undefined;
}

function passOf(flat: Flat): Pass {
  const { engine, allowance, isShuffled, limit, keep, count, nodes, solutions, open, shared } =
    flat;
  const { kind } = ENGINES[engine];
  const pass = {
    engine,
    allowance,
    isShuffled,
    limit,
    keep,
    count,
    nodes,
    solutions,
    stop: stopOf(flat),
    reason: flat.cutShort,
  };
  if (kind === "walks") return { kind, ...pass, isShared: shared, open, logTotal: flat.logTotal };
  if (kind === "counts")
    return { kind, ...pass, isShared: shared, open, parts: flat.parts, states: flat.states };
  return { kind: "learns", ...pass, isShared: false, ticket: flat.ticket };
}

function progressOf(flat: Flat): Progress {
  const { spentMs, isInOrder, walk, checked, floor = "0", isAmbiguous, tally, recount } = flat;
  if (isInOrder !== undefined) {
    const [[from, to]] = flat.open;
    return {
      range: { from, to, parts: flat.parts!, nodes: flat.nodes, isDivisible: isInOrder },
      spentMs,
    };
  }
  const stage = walk
    ? { stage: "relief", walk: passOf(walk) }
    : { stage: checked ? "check" : "main", checked: checked && passOf(checked) };
  return {
    search: { ...stage, pass: passOf(flat), floor, isAmbiguous } as Search,
    round: recount && { index: recount.counts.length, of: recount.of, found: recount.total },
    kept: tally && { tally, counts: recount?.counts ?? [] },
    spentMs,
  };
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

function stateOfVersion1(
  state: OldState,
  asked: { engine?: unknown; ignore?: unknown },
): OldState & { version1: object } {
  const { hint, ...options }: Record<string, unknown> = state.options;
  // It passed over what now raises a doubt, and had no option to say so.
  options.ignore = asked.ignore;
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

/** The state as the present version would have stored it. `asked` is the options of the run that wants to go on. */
export function migrated(old: OldState, version: number, asked: object): object {
  const state = version === 1 ? stateOfVersion1(old, asked) : old;
  const { checkpoint, command } = state;
  if (!checkpoint) return state;
  const { open, offset } = checkpoint.position;
  const progress =
    open && progressOf(version === 1 ? flatOfVersion1(open.progress) : open.progress);
  const position = {
    ...checkpoint.position,
    offset: command === "generate" ? offset / BLANK_BYTES : offset,
    open: open && { ...open, progress },
  };
  // A range was stored as a walk.
  const basis = progress?.range
    ? state.basis?.replace(/^dlx subjects 1 .*/, "range 1")
    : state.basis;
  return { ...state, basis, checkpoint: { ...checkpoint, position } };
}

// What may come over the network. A job checks its own options, and a search its branches.
import * as v from "valibot";
import { FORMATS, type JobSpec, type OutputSpec, SELECTORS } from "../commands/command.js";
import { type Cure, type ErrorData, type Fault, InputError } from "../core/errors.js";
import { MAX_ITEMS, MAX_OPTIONS } from "../core/problem.js";
import { ENGINE_NAMES } from "../core/result.js";
import { MAX_SIZE } from "../families/sudoku/rules.js";
import { BOARDS } from "../families/sudoku/variants.js";
import { MAX_RECORD_BYTES } from "../read/limits.js";
import { checkReadOptions } from "../read/options.js";
import { GRID_KINDS } from "../read/puzzle/shape.js";
import type {
  Common,
  FormName,
  GridStyle,
  Layout,
  PuzzleShape,
  Settled,
  Shard,
  Span,
  Table,
} from "../read/types.js";
import { emptySummary } from "../run/summary.js";
import type { Output, Piece, Task } from "../run/task.js";
import {
  type Count,
  FEW_SOLUTIONS,
  type Learn,
  type Search,
  STOPS,
  type Try,
  type Walk,
} from "../search/pass.js";
import type { Range } from "../search/progress.js";
import type { Ticket } from "./mailbox.js";

const MAX_SLICE_MS = 10_000;
const MAX_BRANCHES = 2 ** 20;
const MAX_PIECES = 2 ** 20;
const MAX_TALLY = 2 ** 16;
const MAX_TEXT = 2 ** 16;

/** On the wire, bytes are replaced by their number. */
export type WireTask = Omit<Task, "shard"> & { readonly shard: Omit<Shard, "bytes"> };
export type WirePiece =
  | Exclude<Piece, { type: "output" }>
  | ({ readonly type: "output"; readonly length: number; readonly marks?: number } & Pick<
      Output,
      "summary"
    >);

/** @throws InputError that names the first wrong place, such as `task.shard.line`. */
function parse<T>(schema: v.GenericSchema, value: unknown, name: string): T {
  const { issues } = v.safeParse(schema, value, { abortEarly: true });
  if (!issues) return value as T;
  const [{ path = [], message }] = issues;
  const steps = path.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${key as string}`));
  throw new InputError(`${name}${steps.join("").slice(0, 200)}: ${message.slice(0, 200)}`);
}

type Entries<T> = { readonly [K in keyof T]-?: v.GenericSchema };

/** Has no other fields. A field that is added to `T` will not compile until it has a schema. */
function fields<T>(
  entries: Entries<T>,
): v.StrictObjectSchema<Entries<T>, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected, path }) => {
    if (expected === "never") return "there is no such field";
    return path ? "it is missing" : "it must be an object";
  });
}

function whole(least: number = 0, most: number = Number.MAX_SAFE_INTEGER): v.GenericSchema {
  const rule = `it must be a whole number from ${least} to ${most}`;
  return v.pipe(v.number(rule), v.integer(rule), v.minValue(least, rule), v.maxValue(most, rule));
}

function text(maxLength: number): v.GenericSchema {
  return v.pipe(v.string(), v.maxLength(maxLength));
}

function matching(pattern: RegExp, what: string): v.GenericSchema {
  return v.pipe(v.string(), v.regex(pattern, `it must be ${what}`));
}

function listOf(item: v.GenericSchema, maxLength: number): v.GenericSchema {
  return v.pipe(v.array(item), v.maxLength(maxLength));
}

const optionalFlag = v.optional(v.boolean());
const absent = v.optional(v.never("it has no place here"));
const anyObject = v.custom<object>(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
  "it must be an object",
);

// A shard's layout. The readers trust it for their sizes and loops.

const field = text(MAX_RECORD_BYTES);
/** A row cannot have more columns than bytes. */
const column = whole(0, MAX_RECORD_BYTES);
const places = listOf(column, 2 * MAX_SIZE);
const separator = matching(/^[\t ,;:|]$/, "a separator");

const style = fields<GridStyle>({
  frameBlanks: v.optional(matching(/^-?\*?$/, "- or *")),
  ruler: v.optional(field),
  hasRowLabels: optionalFlag,
  spaces: v.optional(fields({ width: column, places })),
  sheet: v.optional(
    fields({
      separator,
      width: column,
      start: column,
      end: column,
      hasEmptyEdges: v.boolean(),
      isUnsure: v.boolean(),
    }),
  ),
});

const table = fields<Table>({
  separator,
  names: listOf(field, MAX_RECORD_BYTES),
  titles: listOf(field, MAX_RECORD_BYTES),
  width: column,
  puzzle: column,
  solution: v.optional(column),
  cellColumns: column,
});

const shape = fields<PuzzleShape>({
  kind: v.picklist(GRID_KINDS),
  size: whole(1, MAX_SIZE),
  board: v.optional(v.picklist(BOARDS)),
});

const cure = fields<Cure>({ option: text(32), value: v.optional(field), effect: field });
const fault = v.optional(fields<Fault>({ cause: field, cure: v.optional(cure), line: absent }));

const common: Entries<Common> = {
  options: v.pipe(
    anyObject,
    v.rawCheck(({ dataset }) => dataset.typed && checkReadOptions(dataset.value)),
  ),
  plain: optionalFlag,
  pausedAt: v.optional(whole()),
  sheet: v.optional(field),
  doubt: fault,
  warning: fault,
};

/** A program's list never leaves its process. */
const BY_FORM: { [F in Exclude<FormName, "list">]: Entries<Settled[F]> } = {
  lines: {
    shape,
    hasMixedSizes: optionalFlag,
    isLabelled: optionalFlag,
    headerLine: v.optional(whole()),
  },
  csv: {
    shape: v.optional(shape),
    hasMixedSizes: optionalFlag,
    table,
    headerLine: whole(),
    isContinuation: optionalFlag,
  },
  grid: { shape, style },
  json: { listStart: v.optional(whole()) },
  numbers: {},
  results: {},
  iss: {},
  janko: {},
  sadman: {},
  sets: {},
  matrix: {},
  xc: {},
  knuth: {},
};

const layout = v.variant(
  "form",
  Object.entries(BY_FORM).map(([form, own]) =>
    fields({ form: v.literal(form), ...common, ...own }),
  ),
);

// A search in progress.

const isUint31 = (value: number): boolean =>
  Number.isInteger(value) && value >= 0 && value < 2 ** 31;
/** Branches are most of a count's messages, and a schema for each number would double their cost. */
const numbers = v.custom(
  (value) => Array.isArray(value) && value.length <= MAX_OPTIONS && value.every(isUint31),
  `it must be a list of at most ${MAX_OPTIONS} whole numbers below 2^31`,
);
/** A problem has fewer than 2^MAX_OPTIONS solutions. */
const decimal = matching(/^\d{1,2500000}$/, "a decimal string");

const amount = v.pipe(v.number(), v.minValue(0));

const anyPass: Entries<Omit<Try, "kind">> = {
  engine: v.picklist(ENGINE_NAMES),
  allowance: v.optional(whole()),
  maxWork: v.optional(amount),
  isShuffled: optionalFlag,
  taxes: v.optional(listOf(v.number(), MAX_ITEMS)),
  ceiling: v.optional(whole()),
  limit: v.optional(whole(1)),
  keep: whole(0, FEW_SOLUTIONS),
  isShared: v.boolean(),
  count: decimal,
  nodes: whole(),
  solutions: listOf(numbers, FEW_SOLUTIONS),
  stop: v.optional(v.picklist(STOPS)),
  reason: v.optional(text(MAX_TEXT)),
};

const open = listOf(numbers, MAX_BRANCHES);
const logTotal = v.nullish(v.pipe(v.number(), v.finite()));
const lone: Entries<Omit<Walk, "other">> = {
  kind: v.literal("walks"),
  ...anyPass,
  open,
  work: v.optional(amount),
  times: v.optional(whole()),
  logTotal,
};
const walk = fields<Walk>({ ...lone, other: v.optional(fields<Walk>({ ...lone, other: absent })) });
const pass = v.variant("kind", [
  walk,
  fields<Count>({
    kind: v.literal("counts"),
    ...anyPass,
    open,
    parts: v.optional(whole()),
    states: v.optional(v.string()),
  }),
  fields<Learn>({ kind: v.literal("learns"), ...anyPass, ticket: v.optional(whole()) }),
  fields<Try>({ kind: v.literal("tries"), ...anyPass }),
]);

const anyStage: Entries<Omit<Search, "stage">> = {
  pass,
  floor: decimal,
  isAmbiguous: optionalFlag,
};
const search = v.variant("stage", [
  fields({ stage: v.picklist(["main", "part"]), ...anyStage }),
  fields({ stage: v.literal("relief"), ...anyStage, walk }),
  fields({ stage: v.literal("check"), ...anyStage, checked: pass }),
]);

const searching = fields({
  search,
  round: v.optional(fields({ index: whole(), of: whole(), found: decimal })),
  kept: v.optional(v.record(v.string(), listOf(v.union([whole(), decimal]), MAX_TALLY))),
  spentMs: amount,
});
const range = fields<Range>({
  from: whole(),
  to: whole(),
  parts: whole(),
  nodes: whole(),
  isDivisible: v.boolean(),
  isInterrupted: optionalFlag,
});
const ranging = fields({ range, spentMs: amount });
const progress = v.optional(v.lazy((value) => ("range" in Object(value) ? ranging : searching)));

// The messages.

const ticket = fields<Ticket>({
  version: text(64),
  run: matching(/^[0-9a-f-]{36}$/, "a run's id"),
  task: whole(),
});

const task = fields<WireTask>({
  spec: fields<JobSpec>({
    command: text(32),
    options: anyObject,
    output: fields<OutputSpec>({
      format: v.picklist(FORMATS),
      only: v.optional(listOf(v.picklist(SELECTORS), 64)),
      namesFile: optionalFlag,
      drawn: v.optional(v.picklist(["styled", "plain"])),
      isMarked: optionalFlag,
      wording: absent,
      version1: v.optional(fields({ isFirstStepOnly: v.boolean() })),
    }),
  }),
  shard: fields<WireTask["shard"]>({ layout, line: whole(), offset: whole() }),
  file: v.optional(text(MAX_TEXT)),
  sliceMs: whole(0, MAX_SLICE_MS),
  key: v.optional(text(200)),
  progress,
  mayBlock: optionalFlag,
  divide: optionalFlag,
});

const totals = Object.fromEntries(Object.keys(emptySummary()).map((key) => [key, whole()]));
const summary = fields({ ...totals, warnings: listOf(v.string(), 100) });
const error = fields<ErrorData>({ name: text(32), message: v.string(), cause: v.optional(field) });

export function parseLayout(value: unknown): Layout {
  return parse(layout, value, "layout");
}

export function parseTicket(value: unknown): Ticket {
  return parse(ticket, value, "ticket");
}

export function parseTask(value: unknown): WireTask {
  return parse(task, value, "task");
}

/** The answer to a task whose shard has this many bytes. */
export function parsePieces(value: unknown, shardBytes: number): WirePiece[] {
  type Of<T> = Extract<WirePiece, { type: T }>;
  const offset = whole(0, shardBytes);
  const span = fields<Span>({ line: whole(), start: offset, end: offset });
  const marks = v.optional(whole());
  const piece = v.variant("type", [
    fields<Of<"output">>({ type: v.literal("output"), length: whole(), summary, marks }),
    fields<Of<"work">>({
      type: v.literal("work"),
      span,
      isAside: optionalFlag,
      progress,
      blocks: optionalFlag,
    }),
    fields<Of<"error">>({ type: v.literal("error"), error }),
  ]);
  return parse(listOf(piece, MAX_PIECES), value, "answer");
}

// The state file. docs/long-runs.md describes the format; test/fixtures/resume-v1 pins it.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import type { Checkpoint } from "../../batch/run.js";
import { UsageError } from "../../core/errors.js";
import { VERSION } from "../../core/version.js";
import type { Progress } from "../../search/progress.js";
import { writeAtomically } from "../atomic-write.js";
import { loadedProgress, storedProgress } from "../stored-progress.js";
import type { RunPaths } from "./paths.js";

const FORMAT = "coverdance-resume";
const FORMAT_VERSION = 1;
/** How every state file begins, in any version. */
const OPENING = `{"format":"${FORMAT}",`;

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

export interface ResumeState extends Identity {
  /** The start of the output that is final, and is on the disk. */
  readonly output: Digest;
  /** Absent until the first progress. Past the last source once the run has finished. */
  readonly checkpoint?: Checkpoint;
  /** What the open search's branches depend on, if there is one. */
  readonly basis?: string;
  /** The messages about inputs that could not be read in full. */
  readonly problems: readonly string[];
}

/** Says why a run cannot be resumed, and how to start afresh. */
export function refusal({ output, state }: RunPaths, cause: string): UsageError {
  return new UsageError(
    `cannot resume ${output}: ${cause}. Nothing was changed; to start over, delete ${output} and ${state}`,
  );
}

/** The same state, with any search under way in another form. */
function withProgress(state: ResumeState, convert: (progress: never) => object): ResumeState {
  const { checkpoint } = state;
  const open = checkpoint?.position.open;
  if (!open) return state;
  const progress = convert(open.progress as never) as Progress;
  const position = { ...checkpoint.position, open: { ...open, progress } };
  return { ...state, checkpoint: { ...checkpoint, position } };
}

/** The first release called the Str8ts engine `lines`. */
function renamed(progress: Progress): Progress {
  const { engine, checked } = progress;
  const name = (engine as string) === "lines" ? "str8ts" : engine;
  return { ...progress, engine: name, checked: checked && renamed(checked) };
}

function checksumOf(state: unknown): string {
  return createHash("sha256").update(JSON.stringify(state)).digest("hex");
}

function parsed(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

export function isStateFile(path: string): boolean {
  return existsSync(path) && readFileSync(path, "latin1").startsWith(OPENING);
}

/** @throws UsageError if the file is damaged, or in a later format. */
export function loadState(paths: RunPaths): ResumeState | undefined {
  if (!existsSync(paths.state)) return undefined;
  const { format, version, release, checksum, state } = parsed(readFileSync(paths.state, "utf8"));
  if (format === FORMAT && Number(version) > FORMAT_VERSION) {
    throw refusal(paths, `its state needs coverdance ${String(release)} or later, not ${VERSION}`);
  }
  if (format !== FORMAT || version !== FORMAT_VERSION || checksum !== checksumOf(state ?? null)) {
    throw refusal(paths, `${paths.state} is damaged, or is not a state file`);
  }
  const loaded = withProgress(state as ResumeState, (stored) => renamed(loadedProgress(stored)));
  return { ...loaded, basis: loaded.basis?.replace(/^lines /, "str8ts ") };
}

/** A crash at any moment leaves either the old state or the new one. */
export function saveState(path: string, latest: ResumeState): Promise<void> {
  const state = withProgress(latest, storedProgress);
  const head = { format: FORMAT, version: FORMAT_VERSION, release: VERSION };
  const text = `${JSON.stringify({ ...head, checksum: checksumOf(state), state })}\n`;
  return writeAtomically(path, text, { flush: true });
}

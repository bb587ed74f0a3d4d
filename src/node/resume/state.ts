// The state file. docs/reference/long-runs.md describes the format.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import type { OutputSpec } from "../../commands/command.js";
import { UsageError } from "../../core/errors.js";
import { VERSION } from "../../core/version.js";
import { valueOfJson } from "../../read/puzzle/rules.js";
import type { Checkpoint } from "../../run/run.js";
import type { Progress } from "../../search/progress.js";
import { writeAtomically } from "../output/atomic-write.js";
import { headOf, type RunPaths } from "../output/paths.js";
import { loadedProgress, storedProgress } from "../stored-progress.js";
import type { Digest, Identity } from "./identity.js";
import { migrated, type OldState } from "./migrate.js";

const FORMAT = "coverdance-resume";
const FORMAT_VERSION = 3;
/** How every state file begins, in any version. */
const OPENING = `{"format":"${FORMAT}",`;

export interface ResumeState extends Identity, Pick<OutputSpec, "version1"> {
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
export function refusal({ output }: RunPaths, cause: string): UsageError {
  return new UsageError(
    `cannot resume ${output}: ${cause}. Nothing was changed; add --force to start over`,
  );
}

/** The same state, with any search under way in another form. */
function withProgress(state: ResumeState, convert: (progress: Progress) => Progress): ResumeState {
  const { checkpoint } = state;
  const open = checkpoint?.position.open;
  if (!open) return state;
  const progress = convert(open.progress);
  const position = { ...checkpoint.position, open: { ...open, progress } };
  return { ...state, checkpoint: { ...checkpoint, position } };
}

function checksumOf(state: unknown): string {
  return createHash("sha256").update(JSON.stringify(state)).digest("hex");
}

export function isStateFile(path: string): boolean {
  return headOf(path, OPENING.length).toString() === OPENING;
}

export function isFinished({ checkpoint, inputs }: ResumeState): boolean {
  return checkpoint?.position.source === inputs.length;
}

/** @throws UsageError if the file is damaged, or in a later format. */
export function loadState(paths: RunPaths, options: object = {}): ResumeState | undefined {
  if (!existsSync(paths.state)) return undefined;
  const file = (valueOfJson(readFileSync(paths.state, "utf8")) ?? {}) as Record<string, unknown>;
  const { format, version, release, checksum, state } = file;
  if (format === FORMAT && Number(version) > FORMAT_VERSION) {
    throw refusal(paths, `its state needs coverdance ${String(release)} or later, not ${VERSION}`);
  }
  if (format !== FORMAT || !(Number(version) >= 1) || checksum !== checksumOf(state ?? null)) {
    throw refusal(paths, `${paths.state} is damaged, or is not a state file`);
  }
  const present =
    version === FORMAT_VERSION ? state : migrated(state as OldState, Number(version), options);
  return withProgress(present as ResumeState, loadedProgress);
}

/** Whether the output has a state that is unfinished, or may be. */
export function isStopped(paths: RunPaths): boolean {
  try {
    return isStateFile(paths.state) && !isFinished(loadState(paths)!);
  } catch {
    return true;
  }
}

/** A crash at any moment leaves either the old state or the new one. */
export function saveState(path: string, draft: string, latest: ResumeState): Promise<void> {
  const state = withProgress(latest, storedProgress);
  const head = { format: FORMAT, version: FORMAT_VERSION, release: VERSION };
  const text = `${JSON.stringify({ ...head, checksum: checksumOf(state), state })}\n`;
  return writeAtomically(path, draft, text);
}

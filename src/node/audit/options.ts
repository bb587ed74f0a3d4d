// What a user may ask of an audit. The public types name these, so nothing here may need Node's types.
import { SELECTORS } from "../../commands/command.js";
import { text, whole } from "../../core/options.js";
import { ENGINE_OPTIONS } from "../../search/options.js";

export const AUDIT_OPTIONS = {
  sample: whole(0, "how many puzzles to grade, and test for spare givens (default: 2000)"),
  seed: whole(0, "chooses the sample (default: 0)"),
  /** The path of a file for the summary as JSON. */
  summary: text("file", "write the summary as JSON; - for standard output"),
  /** The path of a file for the summary as a page. */
  report: text("file", "write the summary as an HTML page, with charts and pictures"),
  ...ENGINE_OPTIONS,
};

export const AUDIT_SELECTORS = [...SELECTORS, "clean", "duplicate", "leak"] as const;
export type AuditSelector = (typeof AUDIT_SELECTORS)[number];

/** How many of each thing a run has met. */
export interface Totals {
  records: number;
  unique: number;
  multiple: number;
  none: number;
  undecided: number;
  invalid: number;
  /** Records whose search a budget or a signal ended early. */
  cutShort: number;
  rightLabels: number;
  wrongLabels: number;
  /** Records that make the exit status 1. */
  failed: number;
  /** Inputs that held no puzzle, or could not be read to their end. */
  unreadInputs: number;
  skippedLines: number;
  commentedOut: number;
  /** The warnings of all records. */
  warningCount: number;
  /** Search nodes. They vary from run to run when searches are shared. */
  nodes: number;
}

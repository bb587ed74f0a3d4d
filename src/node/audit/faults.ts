// The faults of records, in words.
import type { RecordPlace } from "../../commands/audit.js";
import type { AuditCounts, FaultName } from "./summary.js";

export const FAULTS: Readonly<Record<FaultName, string>> = {
  multiple: "several solutions",
  none: "no solution",
  undecided: "undecided",
  invalid: "invalid",
  wrong: "wrong labels",
  duplicate: "duplicates",
  leak: "leaks",
};

export const FAULT_NAMES = Object.keys(FAULTS) as FaultName[];

export function countOf(counts: AuditCounts, fault: FaultName): number {
  const { verdicts, wrongLabels: wrong, duplicates: duplicate, leaks: leak } = counts;
  return { ...verdicts, wrong, duplicate, leak }[fault];
}

export function placeText({ file, line }: RecordPlace): string {
  return file === undefined ? `line ${line}` : `${file}:${line}`;
}

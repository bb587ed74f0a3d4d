// A run's totals in words.
import { VERDICTS } from "../core/result.js";
import type { Totals } from "../core/totals.js";
import { counted, grouped } from "./wording.js";

/** `doneWord` names the records that have an answer but no verdict. */
export function verdictTallies(totals: Totals, doneWord: string = "solved"): string[] {
  const done = VERDICTS.reduce((rest, verdict) => rest - totals[verdict], totals.records);
  const tallies = [
    [done, doneWord] as const,
    ...VERDICTS.map((verdict) => [totals[verdict], verdict] as const),
  ];
  return tallies.filter(([count]) => count > 0).map(([count, word]) => `${grouped(count)} ${word}`);
}

export function otherTallies(totals: Totals): string[] {
  const { cutShort, undecided, rightLabels, wrongLabels, skippedLines, commentedOut } = totals;
  return [
    cutShort > undecided && `${grouped(cutShort)} cut short`,
    rightLabels > 0 && counted(rightLabels, "right label"),
    wrongLabels > 0 && counted(wrongLabels, "wrong label"),
    skippedLines > 0 && `${counted(skippedLines, "line")} skipped`,
    commentedOut > 0 && `${counted(commentedOut, "puzzle")} commented out`,
  ].filter((tally) => tally !== false);
}

import { UsageError } from "../core/errors.js";
import type { Candidate, Finding, Grid } from "./grid.js";

/** Takes `r5c6=3`, and also `r5c6<>3` and `n3r5c6`, as steps and chains write a candidate. */
export function parseFocus(text: string): { cell: string; symbol: string } {
  const bare = text.replaceAll(" ", "");
  const match =
    /^(?<cell>r\d+c\d+)(=|<>)(?<symbol>.+)$/i.exec(bare) ??
    /^n(?<symbol>.+)(?<cell>r\d+c\d+)$/i.exec(bare);
  if (!match) throw new UsageError(`the focus "${text}" is not a cell and digit, such as r5c6=3`);
  return { cell: match.groups!.cell.toLowerCase(), symbol: match.groups!.symbol };
}

/** @throws UsageError unless the text names one of the grid's candidates. */
export function focusIn(grid: Grid, text: string): Candidate {
  const { cell, symbol } = parseFocus(text);
  const { cellNames, symbols } = grid.layout;
  const focus = { cell: cellNames.indexOf(cell), digit: symbols.indexOf(symbol) + 1 };
  if (focus.cell < 0) throw new UsageError(`the focus is in ${cell}, which this puzzle lacks`);
  if (grid.has(focus)) return focus;
  const left = grid.nameDigits(grid.marks[focus.cell]);
  const state = left ? `may hold only ${left}` : "is not a blank";
  throw new UsageError(`the focus ${cell}=${symbol} is not a candidate: ${cell} ${state}`);
}

/** Placing another digit in its cell counts too. */
export function removes({ placement, eliminations = [] }: Finding, focus: Candidate): boolean {
  const isFocus = ({ cell, digit }: Candidate): boolean =>
    cell === focus.cell && digit === focus.digit;
  return placement?.cell === focus.cell || eliminations.some(isFocus);
}

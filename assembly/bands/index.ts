// The exact count of a classic Sudoku. docs/internals/engines/bands.md explains the method.
import { numberSplits } from "./splits";

export { GIVENS } from "./deals";
export { advance, foundHigh, foundLow, nodesBefore, partCount, plan } from "./sum";

numberSplits();

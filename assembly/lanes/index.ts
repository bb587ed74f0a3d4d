// Classic Sudoku, 128 searches at a time. docs/internals/engines/lanes.md explains the method.
export { setAnswers, setGoal, setPuzzles, truncate } from "./batch";
export { begun, nodes } from "./schedule";
export { BRANCH, puzzleOf, writeBranch } from "./suspend";
export { found, isDone, run, SOLUTION, start } from "./search";

export const FREE_MEMORY = __heap_base;

export { CELLS, peers } from "./cells";
export { resetStep, SCORES } from "./choose";
export { addCondition, clear, path, plan, tables } from "./program";
export { advance, decide, enter, open, OUTCOME, pathLength, SOLUTION, WANTED } from "./search";
export { keepChild, keepRoot, stateSize } from "./tree";

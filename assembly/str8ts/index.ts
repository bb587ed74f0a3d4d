export { decide } from "./decisions";
export { advance, enter, PATH, pathLength, SAVED, SOLUTION, OUTCOME } from "./search";
export { BLACK, GIVENS, open } from "./setup";
export { keepChild, keepRoot, stateSize } from "./tree";
export { resetWeights } from "./weights";

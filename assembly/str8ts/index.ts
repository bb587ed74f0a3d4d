export { decide } from "./decisions";
export { advance, enter, PATH, pathLength, SOLUTION, OUTCOME } from "./search";
export { BLACK, GIVENS, open } from "./setup";
export { resetWeights } from "./weights";

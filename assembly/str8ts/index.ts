export { BLACK, GIVENS, open } from "./setup";
export { advance, depth, done, enter, forget, found, PATH, SOLUTION } from "./search";
export { decide } from "./decisions";

export { countByte } from "./count";
export { print, printedBytes, setGoal, tally } from "./print";
export { plainCount, scan } from "./scan";
export { configure } from "./table";

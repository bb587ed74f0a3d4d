export { print, printedBytes, setGoal, tally } from "./print";
export { countByte, hasWords, plainCount, scan } from "./scan";
export { configure } from "./table";

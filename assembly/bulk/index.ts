export { print, printedBytes, setGoal, tally } from "./print";
export { countByte, plainCount, scan, wordsEnd } from "./scan";
export { configure } from "./table";

export { print, printedBytes, setGoal, tally } from "./print";
export { countByte, plainCount, scan } from "./scan";
export { configure } from "./table";

export { givenCount, print, printedBytes, setGoal, tally } from "./print";
export { countLines, plainCount, scan } from "./scan";
export { configure } from "./table";

export { countByte } from "./count";
export { ambiguousCount, print, printedBytes, setStyle } from "./print";
export { plainCount, scan } from "./scan";
export { configure } from "./table";

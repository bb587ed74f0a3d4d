export { COPIES, copyWithoutEach, dig, findSpare, GROUPS } from "./dig";
export { DIGITS, GIVENS } from "./frame";
export { complete, count, guesses, SOLUTIONS } from "./search";
export { FOUND, vary } from "./vary";

export { dig, GROUPS } from "./dig";
export { DIGITS, GIVENS } from "./givens";
export { complete, count, guesses, SOLUTIONS } from "./search";
export { FOUND, vary } from "./vary";

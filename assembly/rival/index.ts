export { DIGITS, GIVENS } from "./question";
export { complete, guesses, hasRival } from "./search";

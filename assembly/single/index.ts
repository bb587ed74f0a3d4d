export { DIGITS, GIVENS } from "./question";
export { complete, count, guesses, hasRival, SOLUTIONS } from "./search";

export { DIGITS, GIVENS, guesses, search } from "./search";

export { costs } from "./costs";
export { groups } from "./groups";
export { build, givenClauses, plan } from "./load";
export { activities } from "./order";
export { advance, nodesSpent, seekAnother, seekCheaper } from "./search";
export { truths } from "./trail";

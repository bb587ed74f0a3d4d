export { resetWeights } from "./choose";
export { build } from "./matrix";
export { colors, entries, least, mailbox, most, plan, starts } from "./memory";
export { probe } from "./probe";
export { advance, enter, isAlive, nodesSpent, postCover, postPath, solutionsFound } from "./search";

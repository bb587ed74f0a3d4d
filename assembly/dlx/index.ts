export { entries, mailbox, mailCount, starts } from "../common/cover";
export { resetWeights } from "./choose";
export { build } from "./matrix";
export { colors, least, most, plan } from "./memory";
export { probe } from "./probe";
export {
  advance,
  enter,
  follow,
  isAlive,
  nodesSpent,
  postCover,
  postPath,
  solutionsFound,
} from "./search";

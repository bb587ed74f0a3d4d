export { entries, mailbox, mailCount, starts } from "../common/cover";
export { setCeiling } from "./bound";
export { resetWeights } from "./choose";
export { touches } from "./links";
export { build } from "./matrix";
export { colors, costs, least, most, plan } from "./memory";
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
export { choiceAt, descend, describe, settle, SHAPE } from "./tree";

export { entries, mailbox, mailCount, starts } from "../common/cover";
export {
  advance,
  build,
  enter,
  isAlive,
  nodesSpent,
  plan,
  postCover,
  postPath,
  solutionsFound,
  touches,
} from "./search";

export { reportNodes } from "../common/meter";
export { hasBackdoor } from "./backdoor";
export { isRuledOut, isSolved, placeSingles, prepare, refuse, reset, take } from "./frame";
export { allowAnyKind, limitKind } from "./kind";
export {
  arrange,
  links,
  MAX_LEVEL,
  memberLists,
  root,
  setBytes,
  sorts,
  terms,
  truths,
  variableLists,
} from "./layout";
export { applyRule, removes } from "./rules";

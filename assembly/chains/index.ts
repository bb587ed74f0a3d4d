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
export { reportNodes } from "./meter";
export { applyRule, removes } from "./rules";

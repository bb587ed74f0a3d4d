export { splitVariants } from "../../families/sudoku/setting/index.js";

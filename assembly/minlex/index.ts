export { GRID, LEAST, minlex } from "./search";

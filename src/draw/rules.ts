export { rulesObstacle } from "./picture.js";

// What does the work of each of the readers' options on the page. A cure with no entry is left out.
import type { Wording } from "../../core/fault.js";
import { READ_AS } from "../model/read-as.js";

const choices = [...READ_AS.values()].flatMap(([label, options]) =>
  Object.entries(options).map(([option, value]) => [`${option} ${value}`, `“Read as ${label}”`]),
);

export const PAGE_WORDING: Wording = {
  ...Object.fromEntries(choices),
  box: 'JSON with a "box" field',
  symbols: 'JSON with a "symbols" field',
  column: 'the name "puzzle"',
  ignore: "editing the grid",
};

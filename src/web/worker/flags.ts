// The readers' messages name the command's flags as their cure, and the page has none of them.
import { READ_AS } from "../model/read-as.js";

const CURES: readonly (readonly [RegExp, string])[] = [
  [/--kind or --symbols|--kind(?= asks)/, "“Read as”"],
  [/--symbols gives/, 'JSON with a "symbols" field gives'],
  [/--column picks another/, "put each on a line of its own"],
  [/--column names the puzzle column/, 'head the puzzles\' column "puzzle"'],
  [/--column (.*) reads that field/, 'rename "$1" to "puzzle"'],
  [/--from grid reads both/, "give the grid by itself"],
  [/--from lines or --from grid reads it all the same/, "take the other lines out"],
  [/; --from lines reads each line as a puzzle/, ""],
];

export function withoutFlags(message: string): string {
  return CURES.reduce((text, [flag, cure]) => text.replace(flag, cure), message).replace(
    /--(?:kind|variant) (\w+)/g,
    (flag, choice: string) => (READ_AS.has(choice) ? `“Read as ${READ_AS.get(choice)![0]}”` : flag),
  );
}

// Setti's rule: a digit appears in as many rows as columns, black cells included. So if as many
// rows must have it as columns can, all those columns have it, and no other row does.
import type { Grid } from "../../../logic/grid.js";
import { without } from "../../../logic/lists.js";
import type { Inference } from "../../../logic/rule.js";
import type { Words } from "../../../logic/words.js";

export function* settiRule(grid: Grid): Generator<Inference> {
  const [[rows, columns]] = grid.layout.lattices;
  for (const [lines, crossing, kind, crossingKind] of [
    [rows, columns, "rows", "columns"],
    [columns, rows, "columns", "rows"],
  ] as const) {
    for (let digit = 1; digit <= grid.layout.size; digit++) {
      const bit = 1 << digit;
      const possible = crossing.filter((line) => grid.allowedIn(line.cells) & bit);
      const unsure = lines.filter((line) => !(grid.sureDigits(line) & bit));
      if (lines.length - unsure.length !== possible.length) continue;
      const eliminations = unsure.flatMap((line) => grid.candidates(line.cells, bit));
      const sure = possible
        .filter((line) => !(grid.sureDigits(line) & bit))
        .map((line) => ({ line, digit }));
      if (eliminations.length === 0 && sure.length === 0) continue;
      const count = possible.length;
      const why = `${digit} must be in ${count} of the ${kind}, and can be in only ${count} of the ${crossingKind}`;
      const tell = (words: Words): string => {
        const [having, lacking] = [without(lines, unsure), without(crossing, possible)];
        const room =
          lacking.length === 0 ? "" : `, and there is no place for one in ${words.groups(lacking)}`;
        const counts = words.withSure(
          having,
          bit,
          `${words.groups(having)} must ${having.length > 1 ? "each " : ""}have ${words.some(bit)}${room}`,
        );
        return `${counts} A digit is in as many rows as columns, here ${count} (Setti's rule). So it is in all the ${crossingKind} that have room, and in no other ${kind}: ${words.outcome}.`;
      };
      yield { cells: [], why, eliminations, sure, tell };
    }
  }
}

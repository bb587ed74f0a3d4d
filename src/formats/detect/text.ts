// Detection of the forms that need no library, and so can be read at once.
import type { AnyLayout, LinesLayout, TableLayout } from "../layout.js";
import { tryGrids } from "./grid.js";
import { tryJson } from "./json.js";
import { tryLines, tryResults } from "./lines.js";
import type { Sample, Trial } from "./sample.js";

interface TextDetection {
  readonly trial: Trial<Exclude<AnyLayout, TableLayout>>;
  /** How the sample reads as lines, unless its form leaves no room for a table. */
  readonly asLines?: Trial<LinesLayout>;
}

export function detectText(sample: Sample): TextDetection {
  const { from } = sample.options;
  const json = from === undefined || from === "json" ? tryJson(sample) : undefined;
  const certain = json ?? (from === undefined || from === "lines" ? tryResults(sample) : undefined);
  if (certain) return { trial: certain };
  const asLines = tryLines(sample);
  if (from === "lines" || from === "json") return { trial: asLines };
  const grids = tryGrids(sample, asLines);
  const isGrids = grids && (from === "grid" || grids.grids.some(({ type }) => type === "puzzle"));
  return isGrids ? { trial: grids } : { trial: grids ?? asLines, asLines };
}

import { halve, WHOLE_SEARCH } from "../../src/core/branch.js";

/** Counts with a new search for every `pace` nodes, and halves what each leaves. `begin` takes the branches. */
export function countInPieces(begin, pace) {
  let found = 0;
  for (const work = [WHOLE_SEARCH]; work.length > 0;) {
    const search = begin(work.pop());
    found += search.advance(pace, pace).found;
    const left = search.remaining();
    search.close();
    if (left.length > 0) work.push(...(halve(left) ?? [left]));
  }
  return found;
}

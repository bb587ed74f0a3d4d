// Deletes the longer half of the lemmas, which keeps the search quick and its memory bounded.
import { read, WORD, write } from "../common/arena";
import {
  Clause,
  dropFalseLiterals,
  firstClause,
  isSatisfied,
  literalsOf,
  packClauses,
} from "./clauses";
import { indexGroups } from "./groups";
import { logStep } from "./proof";

const RANKS = 256;
/** For each rank, the literals of its lemmas. */
const volumes = memory.data(RANKS * 4, 4);

function rankOf(lemma: Clause): i32 {
  return min(lemma.size, RANKS - 1);
}

/** Gives the literals of all the lemmas. */
function weighLemmas(): i32 {
  memory.fill(volumes, 0, <usize>RANKS * WORD);
  let total = 0;
  for (let clause = firstClause; clause; clause = clause!.next) {
    if (!clause.isLemma) continue;
    write(volumes, rankOf(clause), read(volumes, rankOf(clause)) + clause.size);
    total += clause.size;
  }
  return total;
}

/** Only at level 0, with all propagated. What is settled there is cleared away too. */
export function reduce(): void {
  let excess = weighLemmas() / 2;
  // All above this rank go, and the oldest of this one.
  let rank = RANKS - 1;
  while (excess > read(volumes, rank)) excess -= read(volumes, rank--);
  for (let clause = firstClause; clause; clause = clause!.next) {
    if (!clause.isLemma) {
      if (isSatisfied(clause)) clause.size = 0;
      else dropFalseLiterals(clause);
      continue;
    }
    const own = rankOf(clause);
    const isDoomed = own > rank || (own == rank && excess > 0);
    if (own == rank) excess -= clause.size;
    if (!isDoomed && !isSatisfied(clause)) continue;
    logStep(literalsOf(clause), clause.size, true);
    clause.size = 0;
  }
  packClauses();
  indexGroups();
}

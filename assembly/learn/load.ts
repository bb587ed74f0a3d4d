// Takes a formula from the host, src/engines/learn.
import { arenaEnd, claim, read, resetArena, WORD, write } from "../common/arena";
import { planAnalysis } from "./analyze";
import { addClause, planWatches, startClauses } from "./clauses";
import { planCosts } from "./costs";
import { indexGroups, planGroups } from "./groups";
import { favour, planOrder, startOrder } from "./order";
import { setProving } from "./proof";
import { propagate } from "./propagate";
import { startSearch } from "./search";
import { assign, DECISION, isFalse, isTrue, planTrail } from "./trail";

/** The host fills this: for each clause, its size and then its literals, none of them twice. */
export let givenClauses: usize = 0;
let givenEnd: usize = 0;

/** Makes room for a formula, and gives the bytes of memory that it needs at first. */
export function plan(variables: i32, groupWords: i32, clauseWords: i32): usize {
  resetArena();
  planTrail(variables);
  planGroups(groupWords);
  planWatches();
  planOrder();
  planAnalysis();
  planCosts();
  givenClauses = claim(clauseWords, WORD);
  givenEnd = arenaEnd;
  memory.fill(__heap_base, 0, min(arenaEnd, (<usize>memory.size()) << 16) - __heap_base);
  return arenaEnd;
}

/** Adds what is not yet settled of a clause. False if the formula then has no solution. */
function addGiven(literals: usize, size: i32): bool {
  let open = 0;
  let signs = 0;
  for (let i = 0; i < size; i++) {
    const literal = read(literals, i);
    if (isTrue(literal)) return true;
    if (!isFalse(literal)) write(literals, open++, literal);
    signs |= literal & 1;
  }
  for (let i = 0; i < open && signs == 0; i++) favour(read(literals, i) >> 1, open);
  if (open == 1) assign(read(literals, 0), DECISION);
  if (open > 1) addClause(literals, open, false);
  return open > 0 && !propagate();
}

export function build(isProving: bool): void {
  setProving(isProving);
  startClauses(givenEnd);
  indexGroups();
  let isAlive = true;
  for (let at = givenClauses; isAlive && at != givenEnd;) {
    const size = load<i32>(at);
    const next = at + WORD * <usize>(1 + size);
    isAlive = addGiven(at + WORD, size);
    at = next;
  }
  startOrder();
  startSearch(!isAlive);
}

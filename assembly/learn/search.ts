// Conflict-driven clause learning: decide, propagate, and at a dead end learn why and jump back.
import { read } from "../common/arena";
import { analyze, denyDecisions, lemma, lemmaSize } from "./analyze";
import { addClause } from "./clauses";
import { costConflict, setCeiling } from "./costs";
import { ALL_DECIDED, decay, nextDecision, requeueFrom } from "./order";
import { logStep } from "./proof";
import { propagate, propagations } from "./propagate";
import { reduce } from "./reduce";
import { assign, decide, DECISION, endOf, impliedBy, level, levelOf, undoAbove } from "./trail";

// What `advance` can end in.
const PAUSED = 0;
const SOLVED = 1;
const EXHAUSTED = 2;

/** It makes a node take a microsecond or two, whatever the problem. */
const VALUES_IN_NODE: u32 = 16;
const RESTART_CONFLICTS = 50;
const FIRST_ROUND_CONFLICTS = 2000;
const MORE_ROUND_CONFLICTS = 300;
const MAX_ROUND_CONFLICTS = 50_000;
/** Each round's lemmas are halved with all the rest, so they never take over twice this. */
const MAX_ROUND_LITERALS = 1 << 21;

export let nodesSpent: i32 = 0;
let isExhausted: bool = false;

// A *round* ends with the deletion of lemmas.
let roundLength: i32 = 0;
let conflictsLeft: i32 = 0;
let literalsLeft: i32 = 0;

// Luby's sequence 1, 1, 2, 1, 1, 2, 4, … of times between restarts, by Knuth's reluctant doubling.
let lubyRun: i32 = 1;
let lubyTerm: i32 = 1;
let untilRestart: i32 = 0;

export function startSearch(isHopeless: bool): void {
  isExhausted = isHopeless;
  roundLength = FIRST_ROUND_CONFLICTS;
  conflictsLeft = 0;
  lubyRun = lubyTerm = 1;
  untilRestart = RESTART_CONFLICTS;
}

function backjump(earlier: i32): void {
  if (earlier >= level) return;
  requeueFrom(endOf(earlier));
  undoAbove(earlier);
}

/** Goes back to where the lemma first forces its first literal. */
function learn(isLemma: bool): void {
  const first = read(lemma, 0);
  const second = read(lemma, 1);
  backjump(lemmaSize > 1 ? levelOf(second >> 1) : 0);
  if (lemmaSize == 1) return assign(first, DECISION);
  const clause = addClause(lemma, lemmaSize, isLemma);
  assign(first, lemmaSize == 2 ? impliedBy(second ^ 1) : changetype<i32>(clause));
}

function restart(): void {
  backjump(0);
  const isRunOver = (lubyRun & -lubyRun) == lubyTerm;
  lubyRun += <i32>isRunOver;
  lubyTerm = isRunOver ? 1 : 2 * lubyTerm;
  untilRestart = RESTART_CONFLICTS * lubyTerm;
}

function beginRound(): void {
  reduce();
  conflictsLeft = roundLength;
  literalsLeft = MAX_ROUND_LITERALS;
  roundLength = min(roundLength + MORE_ROUND_CONFLICTS, MAX_ROUND_CONFLICTS);
}

/** One conflict, restart or decision. False at a solution. */
function move(): bool {
  let conflict = propagate();
  if (!conflict) conflict = costConflict();
  if (conflict) {
    isExhausted = level == 0;
    if (isExhausted) return true;
    analyze(conflict);
    logStep(lemma, lemmaSize, false);
    learn(true);
    decay(lemmaSize);
    untilRestart--;
    conflictsLeft--;
    literalsLeft -= lemmaSize;
  } else if (conflictsLeft <= 0 || literalsLeft <= 0) {
    if (level > 0) backjump(0);
    else beginRound();
  } else if (untilRestart <= 0) {
    restart();
  } else {
    const literal = nextDecision();
    if (literal == ALL_DECIDED) return false;
    decide(literal);
  }
  return true;
}

/** Searches for about this many nodes. Each move is one, and more if it settles much. */
export function advance(maxNodes: i32): i32 {
  let isOpen = true;
  for (nodesSpent = 0; isOpen && !isExhausted && nodesSpent < maxNodes;) {
    const before = propagations;
    isOpen = move();
    nodesSpent += 1 + <i32>((propagations - before) / VALUES_IN_NODE);
  }
  return isExhausted ? EXHAUSTED : isOpen ? PAUSED : SOLVED;
}

/** Rules out the solution in hand. */
export function seekAnother(): void {
  denyDecisions();
  isExhausted = lemmaSize == 0;
  if (!isExhausted) learn(false);
}

/** Rules out every solution that costs this much or more. */
export function seekCheaper(cost: f64): void {
  setCeiling(cost);
  backjump(0);
}

// The verdict, the count and the solution.
import type { Verdict } from "../../core/result.js";
import { drawingObstacle } from "../../draw/picture.js";
import { counted, grouped, percent } from "../../write/wording.js";
import { adviceIn } from "../model/marks.js";
import type { Model } from "../model/model.js";
import { optionNoun } from "../model/parts.js";
import {
  type Analysis,
  awaitsVerdict,
  type PageState,
  puzzleIn,
  shownIn,
  solutionObstacle,
} from "../model/state.js";
import { adviceOf } from "./advice.js";
import { byId, onClick, type Render, reveal, say, showIf } from "./dom.js";

/** Below this share, a percentage says nothing. */
const TINY_SHARE = 0.001;

const HEADINGS: Readonly<Record<Verdict, string>> = {
  unique: "Unique",
  multiple: "Multiple",
  none: "No solution",
  undecided: "Undecided",
  invalid: "Invalid",
};

/** To three figures. */
function roughly(whole: string): string {
  if (whole.length <= 9) return grouped(Number(Number(whole).toPrecision(3)));
  const [figures, carry] = (Number(whole.slice(0, 4)) / 1000).toExponential(2).split("e");
  const power = String(whole.length - 1 + Number(carry));
  return `${figures}\u00a0×\u00a010${power.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)])}`;
}

function verdictOf(state: PageState): Verdict | undefined {
  if (awaitsVerdict(state)) return undefined;
  return state.analysis ? (state.analysis.result?.verdict ?? "undecided") : "invalid";
}

/** A count in progress is told beside its bar, where a screen reader does not repeat it. */
function countOf({ result, count, isExact, estimate, cutShort }: Analysis): string {
  if (!result || !count) return "";
  if (isExact) return counted(count, "solution");
  if (cutShort) return `at least ${counted(count, "solution")}; ${cutShort}`;
  if (estimate) return `about ${roughly(estimate.value)} solutions`;
  return `at least ${counted(result.count!, "solution")}`;
}

function detailOf(state: PageState): string | undefined {
  const { result, cutShort } = state.analysis ?? {};
  if (!result) return cutShort ? `No verdict, since ${cutShort}.` : state.present.fault;
  if (adviceIn(state).conflict && !puzzleIn(state)!.clash()) return undefined;
  const isMarked = shownIn(state).overlay.pair && !drawingObstacle(puzzleIn(state)!);
  if (result.verdict !== "multiple" || !isMarked) return result.reason;
  if (!result.differs) return `Two of them differ in the marked ${optionNoun(puzzleIn(state)!)}s.`;
  return `Two of them differ in the ${result.differs.length} marked cells.`;
}

function estimateOf({ estimate, cutShort }: Analysis): string | undefined {
  if (!estimate) return undefined;
  const [value, low, high] = [estimate.value, estimate.low, estimate.high].map(roughly);
  return `${cutShort ? `An estimate is ${value}` : "An estimate"}, with a 95% interval of ${low} to ${high}.`;
}

function progressOf({ count, share = 0 }: Analysis): string {
  if (count === undefined) return "Searching…";
  return `${grouped(count)} so far${share < TINY_SHARE ? "" : `, about ${percent(share)}`}`;
}

/** Undefined if nothing runs. */
function workOf({ analysis, candidates, advise }: PageState): string | undefined {
  if (analysis?.isRunning && !analysis.isExact) return progressOf(analysis);
  if (candidates?.isRunning) return "Settling the candidates…";
  return advise?.isRunning ? "Examining the givens and rules…" : undefined;
}

function solutionOf(state: PageState): string {
  if (awaitsVerdict(state)) return "Waiting for the verdict…";
  const obstacle = solutionObstacle(state);
  if (obstacle) return `No solution to show: ${obstacle}.`;
  const written = puzzleIn(state)!.write(state.analysis!.solutions![0]);
  return Array.isArray(written) ? `Options ${written.join(" ")}` : written;
}

export function verdictView(model: Model): Render {
  onClick("solve", () => {
    model.toggleSolution();
    // A solution shows on the board, but the reason for none may lie off a small screen.
    if (solutionObstacle(model.state)) reveal("solution");
  });
  onClick("stop", () => model.searches.stop());
  onClick("again", () => model.searches.resume());

  return (state) => {
    const { analysis, showsSolution } = state;
    const verdict = verdictOf(state);
    byId("status").dataset.verdict = verdict ?? "";
    byId("status").ariaBusy = String(!verdict);
    say("verdict", verdict ? HEADINGS[verdict] : "Checking…");
    say("count", analysis && countOf(analysis));
    byId("glance").dataset.verdict = verdict ?? "";
    say("glance", verdict === "multiple" ? countOf(analysis!) : byId("verdict").textContent!);
    say("detail", detailOf(state));
    say("estimate", analysis && estimateOf(analysis));
    say("advice", adviceOf(state));
    byId("solve").ariaPressed = String(showsSolution);
    byId("solution").classList.toggle("code", !!analysis?.solutions?.length);
    say("solution", showsSolution ? solutionOf(state) : "");

    const isCutShort = [analysis, state.candidates, state.advise].some((each) => each?.cutShort);
    showIf(isCutShort || !!analysis?.isPutOff, "again", "solve");
    say("again", analysis?.estimate ? "Count exactly" : "Search again");
    const work = workOf(state);
    showIf(!!work, "progress", "solve");
    say("progress-text", work);
    const bar = byId<HTMLProgressElement>("progress-bar");
    if (analysis?.share === undefined || analysis.isExact) bar.removeAttribute("value");
    else bar.value = analysis.share;
  };
}

// The verdict, the count and the solution.
import type { Verdict } from "../../core/result.js";
import { drawingObstacle } from "../../draw/picture.js";
import { counted, grouped, percent } from "../../write/wording.js";
import type { Model } from "../model/model.js";
import {
  type Analysis,
  awaitsVerdict,
  type PageState,
  puzzleIn,
  solutionObstacle,
} from "../model/state.js";
import { byId, onClick, type Render, say, showIf } from "./dom.js";

/** Below this share, the size of the whole says more than a percentage. */
const TINY_SHARE = 0.001;

const HEADINGS: Readonly<Record<Verdict, string>> = {
  unique: "Unique",
  multiple: "Multiple",
  none: "No solution",
  undecided: "Undecided",
  invalid: "Invalid",
};

function verdictOf(state: PageState): Verdict | undefined {
  if (awaitsVerdict(state)) return undefined;
  return state.analysis ? (state.analysis.result?.verdict ?? "undecided") : "invalid";
}

/** A count in progress is told beside its bar, where a screen reader does not repeat it. */
function countOf({ result, count, isExact, cutShort }: Analysis): string {
  if (!result || !count) return "";
  if (isExact) return counted(count, "solution");
  if (cutShort) return `at least ${counted(count, "solution")}; ${cutShort}`;
  return `at least ${counted(result.count!, "solution")}`;
}

function detailOf(state: PageState): string | undefined {
  const { result, cutShort } = state.analysis ?? {};
  if (!result) return cutShort ? `No verdict, since ${cutShort}.` : state.present.fault;
  if (result.verdict !== "multiple" || drawingObstacle(puzzleIn(state)!)) return result.reason;
  if (!result.differs) return "Two of them differ in the marked options.";
  return `Two of them differ in the ${result.differs.length} marked cells.`;
}

function progressOf({ count, share }: Analysis): string {
  if (count === undefined) return "Searching…";
  const found = `${grouped(count)} so far`;
  if (!share) return found;
  if (share >= TINY_SHARE) return `${found}, about ${percent(share)}`;
  return `${found}, of roughly 10^${Math.round(Math.log10(Number(count) / share))}`;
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
    if (solutionObstacle(model.state)) byId("solution").scrollIntoView({ block: "nearest" });
  });
  onClick("stop", () => model.stopAnalysis());
  onClick("again", () => model.analyse());

  return (state) => {
    const { analysis, showsSolution } = state;
    const verdict = verdictOf(state);
    byId("status").dataset.verdict = verdict ?? "";
    byId("status").ariaBusy = String(!verdict);
    say("verdict", verdict ? HEADINGS[verdict] : "Checking…");
    say("count", analysis && countOf(analysis));
    say("detail", detailOf(state));
    byId("solve").ariaPressed = String(showsSolution);
    byId("solution").classList.toggle("code", !!analysis?.solutions?.length);
    say("solution", showsSolution ? solutionOf(state) : "");

    showIf(!!analysis?.cutShort, "again", "solve");
    showIf(!!analysis?.isRunning && !analysis.isExact, "progress", "solve");
    say("progress-text", analysis && progressOf(analysis));
    const bar = byId<HTMLProgressElement>("progress-bar");
    if (analysis?.share === undefined) bar.removeAttribute("value");
    else bar.value = analysis.share;
  };
}

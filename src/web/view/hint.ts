// A hint's sentences, step by step.
import { listOf } from "../../logic/words.js";
import { counted } from "../../write/wording.js";
import type { Model } from "../model/model.js";
import { gridIn, type HintState, type PageState } from "../model/state.js";
import { byId, changeTest, create, onClick, type Render, reveal, say, showIf } from "./dom.js";

/** The heading, and the label of the button that follows the hint. */
function wordsFor(hint: HintState, state: PageState): [status: string, action?: string] {
  const grid = gridIn(state)!;
  switch (hint.type) {
    case "waiting":
      return ["Waiting for the verdict…"];
    case "seeking":
      return ["Looking for the next digit…"];
    case "refused":
      return [`No hint: ${hint.reason}.`];
    case "wrong": {
      const { played } = state.present;
      const digits = hint.cells.map(
        (cell) => `${grid.symbols[played[cell] - 1]} in ${grid.cellName(cell)}`,
      );
      const [verb, them] = digits.length > 1 ? ["are", "them"] : ["is", "it"];
      return [`Your ${listOf(digits)} ${verb} wrong.`, `Erase ${them}`];
    }
    case "found": {
      const { cell, digit, grade, steps } = hint.hint;
      const status = `Hint for ${cell}: ${counted(steps.length, "step")}, ${grade}`;
      return [status, `Place ${grid.symbols[digit - 1]} in ${cell}`];
    }
  }
}

export function hintView(model: Model): Render {
  const [areNewSteps, isNewHint] = [changeTest(), changeTest()];
  const list = byId("hint-steps");
  let buttons: HTMLElement[] = [];
  onClick("hint", () => model.hints.ask());
  onClick("hint-follow", () => model.hints.follow());
  onClick("hint-close", () => model.hints.close());
  list.addEventListener("keydown", (event) => {
    const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    const next = buttons[buttons.indexOf(event.target as HTMLElement) + way];
    next?.focus();
    if (next?.ariaPressed === "false") next.click();
  });

  return (state) => {
    const { hint } = state;
    const found = hint?.type === "found" ? hint : undefined;
    const [status, action] = hint ? wordsFor(hint, state) : [];
    showIf(!!hint, "hints", "hint");
    say("hint-status", status);
    say("hint-follow", action);
    showIf(!!action, "hint-follow", "hint");
    showIf(!!found, "hint-key");
    if (areNewSteps(found?.hint)) {
      const steps = found?.hint.steps ?? [];
      buttons = steps.map(({ text }, step) =>
        create("button", { onclick: () => model.hints.pickStep(step) }, text),
      );
      list.replaceChildren(...buttons.map((button) => create("li", {}, button)));
      list.scrollTop = 0;
    }
    buttons.forEach((button, step) => (button.ariaPressed = String(step === found!.step)));
    if (isNewHint(hint?.type) && hint) reveal("hints", "board");
  };
}

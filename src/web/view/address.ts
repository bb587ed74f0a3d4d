// The address, which follows the puzzle, and the button that copies it.
import { linkOf, parseLink } from "../model/link.js";
import type { Model } from "../model/model.js";
import { type PageState, puzzleIn } from "../model/state.js";
import { changeTest, onClick, type Render, say } from "./dom.js";
import { NAMED } from "./text-box.js";

export function openAddress(model: Model): void {
  const game = parseLink(location.hash);
  if (game) model.open({ mode: "set", ...game });
  else model.openNamed(NAMED[0]);
}

async function share(state: PageState): Promise<string> {
  if (!puzzleIn(state)) return "No link: the text holds no puzzle.";
  if (!linkOf(state.present)) return "No link: the text is too long for one.";
  try {
    await navigator.clipboard.writeText(location.href);
    return "The link is copied.";
  } catch {
    return "Copy the link from the address bar; it holds the puzzle.";
  }
}

export function addressView(model: Model): Render {
  const isNewGame = changeTest();
  addEventListener("hashchange", () => openAddress(model));
  onClick("share", () => void share(model.state).then((outcome) => say("shared", outcome)));

  return ({ present }) => {
    if (!isNewGame(present)) return;
    say("shared");
    if (present.reading) history.replaceState(null, "", linkOf(present) ?? "#");
  };
}

// Joins the model to its views. A view turns events into actions, and renders from the state alone.
import { linkOf, parseLink } from "./model/link.js";
import { Model } from "./model/model.js";
import { puzzleIn } from "./model/state.js";
import { boardView } from "./view/board.js";
import { generatorView } from "./view/generator.js";
import { hintView } from "./view/hint.js";
import { keypadView } from "./view/keypad.js";
import { listView } from "./view/list.js";
import { NAMED, textBoxView } from "./view/text-box.js";
import { verdictView } from "./view/verdict.js";
import { Workers } from "./workers.js";

const model = new Model(new Workers());
// The hint comes last, since it scrolls by what the others have laid out.
for (const view of [
  boardView,
  keypadView,
  verdictView,
  textBoxView,
  generatorView,
  listView,
  hintView,
])
  model.subscribe(view(model));

model.subscribe((state) => {
  const hash = puzzleIn(state) && (linkOf(state.present) ?? "");
  if (hash !== undefined && hash !== location.hash) history.replaceState(null, "", hash || "#");
});
const openAddress = (): void => model.open(parseLink(location.hash) ?? { entry: NAMED[0] });
addEventListener("hashchange", openAddress);
openAddress();

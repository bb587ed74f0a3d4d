// Joins the model to its views. A view turns events into actions, and renders from the state alone.
import { Model } from "./model/model.js";
import { addressView, openAddress } from "./view/address.js";
import { boardView } from "./view/board.js";
import { cellsView } from "./view/cells.js";
import { doubleTapView } from "./view/double-tap.js";
import { generatorView } from "./view/generator.js";
import { hintView } from "./view/hint.js";
import { keyboardView } from "./view/keyboard.js";
import { keypadView } from "./view/keypad.js";
import { listView } from "./view/list.js";
import { ruleFormView } from "./view/rule-form.js";
import { ruleListView } from "./view/rule-list.js";
import { watchSelecting } from "./view/selecting.js";
import { textBoxView } from "./view/text-box.js";
import { verdictView } from "./view/verdict.js";
import { Workers } from "./workers.js";

/** The last two go by what the others have laid out. */
const VIEWS = [
  addressView,
  boardView,
  cellsView,
  keypadView,
  keyboardView,
  ruleFormView,
  ruleListView,
  verdictView,
  textBoxView,
  generatorView,
  listView,
  hintView,
  doubleTapView,
];

const model = new Model(new Workers());
for (const view of VIEWS) model.subscribe(view(model));
watchSelecting(model);
openAddress(model);

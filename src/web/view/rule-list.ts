// The puzzle's rules, each with its mark.
import type { GridPuzzle } from "../../families/index.js";
import { markOf } from "../model/marks.js";
import type { Model } from "../model/model.js";
import { gridIn, rulesOf } from "../model/state.js";
import type { ListedRule } from "../part.js";
import { byId, changeTest, create, focusBoard, type Render, reveal, showIf } from "./dom.js";

/** A longer list is slow to draw. The text has them all. */
const MOST_LISTED = 500;

interface Row {
  readonly rule: ListedRule;
  readonly element: HTMLElement;
  readonly pick: HTMLElement;
  readonly mark: HTMLElement;
}

function rowFor(rule: ListedRule, grid: GridPuzzle, model: Model): Row {
  const { name, title, cells, values } = rule;
  const fields = Object.entries(values).map((field) => field.join(" "));
  const where = cells.map((cell) => grid.cellName(cell)).join(" ");
  const mark = create("strong", { className: "mark" });
  const onclick = (): void => {
    model.pickRule(name);
    focusBoard(true);
    reveal("rule-form", "board");
  };
  const pick = create(
    "button",
    { onclick, className: "pick" },
    create("span", {}, [title, ...fields].join(", ")),
    mark,
    create("span", { className: "quiet" }, where ? `${name}: ${where}` : "the whole grid"),
  );
  const remove = create(
    "button",
    {
      onclick: () => model.changeRules(undefined, name),
      ariaLabel: `Remove ${where ? name : title}`,
    },
    "Remove",
  );
  return { rule, element: create("li", {}, pick, remove), pick, mark };
}

export function ruleListView(model: Model): Render {
  const [isNewGrid, isNewMarking] = [changeTest(), changeTest()];
  const list = byId("rule-list");
  let rows: Row[] = [];
  return (state) => {
    const { present, picked, advise } = state;
    if (!present.reading) return;
    const grid = present.mode === "set" ? gridIn(state) : undefined;
    if (isNewGrid(grid)) {
      const rules = grid ? rulesOf(state) : [];
      const focused = rows.findIndex(({ element }) => element.contains(document.activeElement));
      showIf(rules.length > 0, "rules", "tool");
      showIf(rules.length > MOST_LISTED, "rules-unlisted");
      rows = rules.slice(0, MOST_LISTED).map((rule) => rowFor(rule, grid!, model));
      list.replaceChildren(...rows.map(({ element }) => element));
      if (focused >= 0) (rows[focused] ?? rows.at(-1))?.pick.focus({ preventScroll: true });
    }
    if (!isNewMarking(rows, picked, advise?.found)) return;
    for (const { rule, pick, mark } of rows) {
      pick.ariaPressed = String(rule.name === picked);
      mark.dataset.mark = mark.textContent = markOf(rule, state) ?? "";
    }
  };
}

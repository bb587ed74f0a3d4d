// The form that adds a rule on the selected cells, or changes the picked one. The family gives its tools.
import type { Model } from "../model/model.js";
import { partOf } from "../model/parts.js";
import { gridIn, rulesOf } from "../model/state.js";
import type { Tool, ToolField } from "../part.js";
import { byId, changeTest, create, focusBoard, onClick, type Render, say, showIf } from "./dom.js";

function inputFor({ name, isOptional, isNumber }: ToolField): HTMLElement {
  const input = create("input", {
    name,
    inputMode: isNumber ? "numeric" : "text",
    placeholder: isOptional ? "optional" : "",
    autocomplete: "off",
  });
  return create("label", { className: isNumber ? "" : "field" }, name, input);
}

function offer(select: HTMLSelectElement, tools: readonly Tool[]): void {
  const chosen = select.value;
  const group = (label: string, hasCells: boolean): HTMLElement => {
    const own = tools.filter((tool) => tool.hasCells === hasCells);
    const options = own.map(({ title, type }) => new Option(title, type, false, type === chosen));
    return create("optgroup", { label }, ...options);
  };
  select.replaceChildren(group("On the selected cells", true), group("On the whole grid", false));
}

export function ruleFormView(model: Model): Render {
  const [isNewKind, isNewPick] = [changeTest(), changeTest()];
  const select = byId<HTMLSelectElement>("tool");
  let tools: readonly Tool[] = [];
  const inputs = (): HTMLInputElement[] => [...byId("rule-fields").querySelectorAll("input")];
  const valuesTyped = (): Record<string, string> =>
    Object.fromEntries(inputs().map(({ name, value }) => [name, value]));
  const showTool = (values: Readonly<Record<string, string>> = {}): void => {
    const { fields, meaning } = tools.find(({ type }) => type === select.value)!;
    byId("rule-fields").replaceChildren(...fields.map(inputFor));
    for (const input of inputs()) input.value = values[input.name] ?? "";
    say("tool-meaning", meaning);
  };
  const apply = (replaced: string | undefined): void => {
    const before = model.state.present;
    model.changeRules({ type: select.value, values: valuesTyped() }, replaced);
    if (model.state.present === before) return;
    // The next rule must not get this one's sum unawares.
    showTool();
    focusBoard(true);
  };

  select.addEventListener("change", () => showTool(valuesTyped()));
  onClick("rule-add", () => apply(undefined));
  onClick("rule-change", () => apply(model.state.picked));
  onClick("rule-cancel", () => model.pickRule(undefined));
  byId("rule-fields").addEventListener("keydown", ({ key }) => {
    if (key === "Enter") apply(model.state.picked);
  });

  return (state) => {
    const { present, picked } = state;
    const grid = gridIn(state);
    // It stays while a text is being read.
    if (!present.reading) return;
    const editor = grid && partOf(grid).rules;
    showIf(!!editor && present.mode === "set", "rule-form");
    byId("puzzle").dataset.rules = String(!!editor);
    if (!editor) return;
    if (isNewKind(state.openings, grid.size)) {
      offer(select, (tools = editor.tools(grid)));
      showTool();
    }
    if (!isNewPick(picked)) return;
    showIf(!picked, "rule-add", "tool");
    for (const id of ["rule-change", "rule-cancel"]) showIf(!!picked, id, "tool");
    const rule = rulesOf(state).find(({ name }) => name === picked);
    if (rule) select.value = rule.type;
    showTool(rule?.values);
  };
}

// The puzzle as text, how to read it, and the list of named puzzles.
import { PUZZLE_NAMES } from "../../read/puzzle/object.js";
import type { PuzzleEntry } from "../model/link.js";
import type { Model } from "../model/model.js";
import { READ_AS } from "../model/parts.js";
import { byId, changeTest, fillSelect, type Render, say } from "./dom.js";

/** The lines of corpus/named*.txt, put here by the build: a puzzle, a space and its note. */
declare const NAMED_LINES: readonly string[];

export const NAMED: readonly PuzzleEntry[] = NAMED_LINES.map((line) => {
  const [text, ...words] = line.split(/\s+/);
  return { text, note: words.join(" ").replace(/^\d+ solutions: /, "") };
});

/** Two lines, or the 16 cells of the smallest grid. Any less is a part of a puzzle. */
const MAY_BE_PUZZLE = /^\s*\S.*\n\s*\S|^(\s*\S){16}/;
/** JSON that names cells, as a rule does, or that goes on from other JSON. */
const IS_PART = /"r\d+c\d+"|^\s*(,|"\w+"\s*:)/i;
const HAS_GRID = RegExp(`"(grid|${PUZZLE_NAMES.join("|")})"\\s*:`, "i");
const IS_LIST = "The first puzzle is on the board, and all are checked under “Check a list”.";

const isPart = (text: string): boolean => IS_PART.test(text) && !HAS_GRID.test(text);

export function readAsSelect(id: string): HTMLSelectElement {
  return fillSelect(
    id,
    Array.from(READ_AS, ([value, [label]]) => [value, label]),
  );
}

/**
 * A paste replaces the whole text, since a puzzle that is added to another would be taken for its
 * note. It goes in at the caret only if it is short or a part of some JSON, or if the text is
 * being worked on.
 */
function watchTyping(box: HTMLTextAreaElement, model: Model): void {
  let isTyping = false;
  for (const type of ["blur", "pointerdown"]) box.addEventListener(type, () => (isTyping = false));
  box.addEventListener("beforeinput", (event) => {
    const added = (event.data ?? "").replace(/\r\n?/g, "\n");
    const selected = box.selectionEnd - box.selectionStart;
    const isWhole =
      selected === box.value.length ||
      (!isPart(added) && (event.inputType === "insertFromDrop" || (selected === 0 && !isTyping)));
    if (event.inputType === "historyUndo") model.undo();
    else if (event.inputType === "historyRedo") model.redo();
    else if (isWhole && MAY_BE_PUZZLE.test(added)) model.paste(added);
    else return;
    event.preventDefault();
    isTyping = false;
  });
  box.addEventListener("input", () => {
    isTyping = true;
    model.type(box.value);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text");
    if (!text || (target as Element).matches("textarea, #rule-form input")) return;
    if (MAY_BE_PUZZLE.test(text) && !isPart(text)) model.paste(text);
    else model.refuse("That is no whole puzzle. Paste it in the text box, where it belongs.");
  });
}

export function textBoxView(model: Model): Render {
  const isNewEntry = changeTest();
  const box = byId<HTMLTextAreaElement>("text");
  const readAs = readAsSelect("read-as");
  const named = fillSelect(
    "named",
    NAMED.map(({ text, note }) => [text, note!]),
  );
  watchTyping(box, model);
  readAs.addEventListener("change", () => model.readAs(readAs.value));
  named.addEventListener("change", () => model.openNamed(NAMED[named.selectedIndex - 1]));

  return ({ present: { entry, reading, fault } }) => {
    const remarks = [fault, ...(reading?.warnings ?? []), reading?.isList && IS_LIST];
    say("text-remark", remarks.filter(Boolean).join("\n"));
    box.ariaInvalid = String(fault !== undefined);
    if (!isNewEntry(entry)) return;
    if (box.value !== entry.text) box.value = entry.text;
    readAs.value = READ_AS.has(entry.readAs!) ? entry.readAs! : "";
    named.selectedIndex = NAMED.findIndex(({ text }) => text === entry.text) + 1;
  };
}

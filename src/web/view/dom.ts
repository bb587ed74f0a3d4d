// Users' text reaches the page only as text nodes, or escaped inside our own SVG.
import type { PageState } from "../model/state.js";

export type Render = (state: PageState) => void;

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Leaves equal text alone, so that a screen reader does not repeat it. */
export function say(id: string, text: string = ""): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function onClick(id: string, act: () => void): void {
  byId(id).addEventListener("click", act);
}

/** A part that is hidden passes the focus to `heir`, if it lay there. */
export function showIf(isShown: boolean, id: string, heir?: string): void {
  const hadFocus = byId(id).contains(document.activeElement);
  byId(id).hidden = !isShown;
  if (hadFocus && !isShown && heir) byId(heir).focus({ preventScroll: true });
}

/** Scrolls no further than it must. The last has the final say. */
export function reveal(...ids: string[]): void {
  for (const id of ids) byId(id).scrollIntoView({ block: "nearest" });
}

export function focusBoard(preventScroll: boolean = false): void {
  byId("grid").querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll });
}

/** A test of whether its arguments differ from those of its last call, to spare a redrawing. */
export function changeTest(): (...values: unknown[]) => boolean {
  let last: unknown[] = [];
  return (...values) => {
    const hasChanged = values.some((value, i) => value !== last[i]);
    last = values;
    return hasChanged;
  };
}

export function fillSelect(
  id: string,
  options: Iterable<readonly [value: string, label: string]>,
): HTMLSelectElement {
  const select = byId<HTMLSelectElement>(id);
  for (const [value, label] of options) select.add(new Option(label, value));
  return select;
}

// Users' text reaches the page only as text nodes, or escaped inside our own SVG.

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

/** Hides a part of the page, and passes the focus to `heir` if it lay there. */
export function hide(id: string, heir: string): void {
  const hadFocus = byId(id).contains(document.activeElement);
  byId(id).hidden = true;
  if (hadFocus) byId(heir).focus();
}

// A tap may move its button away, so the second half of a double tap would press whatever slid under it.
import { changeTest, type Render } from "./dom.js";

const DOUBLE_TAP_MS = 500;
const FINGER_PIXELS = 24;

const placeOf = (button: Element): string => JSON.stringify(button.getBoundingClientRect());

export function doubleTapView(): Render {
  const isNewOpening = changeTest();
  let last: { event: MouseEvent; button: Element; place: string; hasMoved?: boolean } | undefined;
  const seeIfMoved = (): void => {
    if (last) last.hasMoved = placeOf(last.button) !== last.place;
  };
  const isStray = ({ timeStamp, clientX, clientY, target }: MouseEvent): boolean =>
    !!last?.hasMoved &&
    timeStamp - last.event.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(clientX - last.event.clientX, clientY - last.event.clientY) < FINGER_PIXELS &&
    !last.button.contains(target as Node);
  const onPress = (event: MouseEvent): void => {
    // A key's click has no place.
    if (event.type === "click" && event.detail === 0) return;
    if (isStray(event)) {
      event.preventDefault();
      return event.stopPropagation();
    }
    const button = event.type === "click" && (event.target as Element).closest("button");
    if (button) last = { event, button, place: placeOf(button) };
  };
  for (const type of ["pointerdown", "mousedown", "click"] as const)
    addEventListener(type, onPress, { capture: true });
  addEventListener("click", seeIfMoved);
  // A generated puzzle scrolls into view a moment after its tap.
  return ({ openings }) => isNewOpening(openings) && seeIfMoved();
}

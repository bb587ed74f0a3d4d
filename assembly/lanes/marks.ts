// Pencil marks. They have planes of their own, because going back gives cells all candidates again.
import { without } from "../common/bitwise";
import { addLane, PLANE } from "./bits";
import { clearNine } from "./grid";
import { BANNED, BOX, boxDigitAt, CANDIDATES, cornerOf, DIGIT, NINE } from "./planes";

const ALL_DIGITS = 0x1ff;

/** Bans all that 81 masks of 16 bits, in reading order, leave out. */
export function placeMarks(lane: u32, marks: usize): void {
  for (let cell: u32 = 0; cell < 81; cell++) {
    const allowed: u32 = load<u16>(marks + cell * 2);
    for (let banned = ~allowed & ALL_DIGITS; banned; banned &= banned - 1) {
      addLane(BANNED + cell * NINE + ctz(banned) * PLANE, lane);
    }
  }
}

export function clearMarks(lanes: v128): void {
  for (let cell: u32 = 0; cell < 81; cell++) clearNine(BANNED + cell * NINE, lanes);
}

/** Removes the banned candidates. */
export function applyMarks(): void {
  for (let box: u32 = 0; box < 9; box++) {
    let digit: u32 = 0;
    do {
      const x = boxDigitAt(CANDIDATES + box * BOX + digit * DIGIT);
      const banned = BANNED + cornerOf(box) * NINE + digit * PLANE;
      x.setTriads(
        (x.c0 = without(x.c0, v128.load(banned))),
        (x.c1 = without(x.c1, v128.load(banned, NINE))),
        (x.c2 = without(x.c2, v128.load(banned, 2 * NINE))),
        (x.c3 = without(x.c3, v128.load(banned, 9 * NINE))),
        (x.c4 = without(x.c4, v128.load(banned, 10 * NINE))),
        (x.c5 = without(x.c5, v128.load(banned, 11 * NINE))),
        (x.c6 = without(x.c6, v128.load(banned, 18 * NINE))),
        (x.c7 = without(x.c7, v128.load(banned, 19 * NINE))),
        (x.c8 = without(x.c8, v128.load(banned, 20 * NINE))),
      );
    } while (++digit < 9);
  }
}

export const EASTER_MONSTER =
  "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
export const IMPOSSIBLE =
  ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
/** 148,357,268 solutions. */
export const HARD1 =
  ".....6....59.....82....8....45........3........6..3.54...325..6..................";
/** 1,905 solutions. */
export const HILLSIDE =
  "5.6.2.9.3..8...5...........6..285..9...9.3...8..761..4...........4...3..2.1.5.6.7";
export const CLASHING = `11${".".repeat(79)}`;
export const EMPTY = ".".repeat(81);
export const EMPTY_4X4 = ".".repeat(16);
/** Knuth's first example, whose one solution is options 1, 4 and 5. */
export const SMALL_COVER = "a b c d e f g\nc e\na d g\nb c f\na d f\nb g\nd e g\n";

export function queensText(n: number) {
  const lines = [...Array(n).keys()];
  const diagonals = [...Array(2 * n - 1).keys()].map((i) => `a${i} b${i}`);
  const options = lines.flatMap((r) =>
    lines.map((c) => `r${r} c${c} a${r + c} b${r - c + n - 1}\n`),
  );
  return `${lines.map((i) => `r${i} c${i}`).join(" ")} | ${diagonals.join(" ")}\n${options.join("")}`;
}

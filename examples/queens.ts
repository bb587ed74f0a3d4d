// Eight queens, none attacking another. Diagonals may stay empty, so they are secondary.
import { count, exactCover, solve } from "coverdance";

const lines = [...Array(8).keys()];
const diagonals = [...Array(15).keys()];

const queens = exactCover({
  primary: lines.flatMap((i) => [`rank ${i}`, `file ${i}`]),
  secondary: diagonals.flatMap((i) => [`rising ${i}`, `falling ${i}`]),
  options: lines.flatMap((rank) =>
    lines.map((file) => ({
      items: [
        `rank ${rank}`,
        `file ${file}`,
        `rising ${rank - file + 7}`,
        `falling ${rank + file}`,
      ],
      data: `${"abcdefgh"[file]}${rank + 1}`,
    })),
  ),
});

console.log(solve(queens).solutions?.[0].join(" "));
console.log(`${count(queens).count} solutions`);

// Euler's Graeco-Latin squares: two Latin squares that, laid together, show each pair once.
import { count, exactCover, solve } from "coverdance";

const n = 4;
const all = [...Array(n).keys()];
const pairs = all.flatMap((a) => all.map((b) => [a, b]));

// Of a cell's row, column, Latin letter and Greek letter, any two fix the others.
const roles = ["row", "column", "latin", "greek"];
const itemsOf = (values: number[]): string[] =>
  roles.flatMap((first, i) =>
    roles.slice(0, i).map((second, j) => `${first} ${values[i]} ${second} ${values[j]}`),
  );

const options = pairs.flatMap(([row, column]) =>
  pairs.map(([latin, greek]) => ({
    items: itemsOf([row, column, latin, greek]),
    data: "ABCD"[latin] + "αβγδ"[greek],
  })),
);
const squares = exactCover({ primary: new Set(options.flatMap(({ items }) => items)), options });

// A solution keeps the options' order, which here is row by row.
const [cells] = solve(squares).solutions ?? [];
for (const row of all) console.log(cells.slice(row * n, (row + 1) * n).join(" "));
console.log(`${count(squares).count} solutions`);

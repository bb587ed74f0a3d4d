// Langford pairs: 1, 1, 2, 2, …, n, n in a row, with k numbers between the two k's.
import { exactCover, solutions } from "coverdance";

const n = 4;
const slots = [...Array(2 * n).keys()];
const numbers = slots.slice(1, n + 1);

const pairs = exactCover({
  primary: [...slots, ...numbers.map((k) => `pair ${k}`)],
  options: numbers.flatMap((k) =>
    slots.slice(k + 1).map((last) => {
      const places = [last - k - 1, last];
      return { items: [`pair ${k}`, ...places], data: { k, places } };
    }),
  ),
});

for (const placed of solutions(pairs)) {
  console.log(slots.map((slot) => placed.find(({ places }) => places.includes(slot))?.k).join(""));
}

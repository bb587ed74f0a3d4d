// Reads a booklet back.

const plain = (html) =>
  html.replace(/<[^>]*>/g, "").replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
const all = (html, pattern) => Array.from(html.matchAll(pattern), (match) => match[1]);

function figureOf(html) {
  const [svg] = all(html, /(<svg.*<\/svg>)/gs);
  const [width] = all(html, /"picture" style="width:(.*?)mm/g);
  return {
    caption: plain(all(html, /<figcaption>(.*?)<\/figcaption>/g)[0]).trim(),
    notes: all(html, /<p dir="auto">(.*?)<\/p>/g).map(plain),
    svg,
    /** Millimetres to one unit of the picture. */
    scale: svg && width / all(svg, / width="(\d+)"/g)[0],
  };
}

export function pagesOf(html: string) {
  return all(html, /<section>(.*?)<\/section>/gs).map((page) => ({
    headings: all(page, /<h\d.*?>(.*?)<\/h\d>/g).map(plain),
    figures: all(page, /<figure>(.*?)<\/figure>/gs).map(figureOf),
    rules: all(page, /<p class="rule">(.*?)<\/p>/g).map(plain),
    footer: all(page, /<footer>(.*?)<\/footer>/g)[0],
  }));
}

export function figuresOf(html: string) {
  const [puzzles, answers] = [false, true].map((isBack) =>
    pagesOf(html)
      .filter(({ headings }) => (headings[1] === "Answers") === isBack)
      .flatMap(({ figures }) => figures),
  );
  return { puzzles, answers };
}

/** A 9×9 killer with one solution, whose cages are pairs and triples along the rows. */
export function rowKiller(solution: string) {
  const cages = [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((row) =>
    [
      [0, 1],
      [2, 3],
      [4, 5],
      [6, 7, 8],
    ].map((columns) => ({
      sum: columns.reduce((sum, column) => sum + Number(solution[9 * row + column]), 0),
      cells: columns.map((column) => `r${row + 1}c${column + 1}`),
    })),
  );
  return { puzzle: solution.replace(/.(..)/g, ".$1"), cages };
}

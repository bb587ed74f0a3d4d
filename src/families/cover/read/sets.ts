// The .ec format: `c` comments, `p ec N` for the items 1 to N, and `s` before each option's items.
import { PuzzleError } from "../../../core/errors.js";
import type { Form, Line } from "../../../read/types.js";
import { mayBeProblem, problemReader, type Statement } from "./problem.js";

const PROBLEM = /^\s*p\s+ec\s+(\d+)(\s+\d+)?\s*$/;

function* statementsOf(lines: Iterable<Line>): Generator<Statement> {
  for (const { line, text } of lines) {
    const words = text.match(/\S+/g);
    if (words && words[0] !== "c") yield { line, text, words };
  }
}

export const sets: Form<"sets"> = {
  isProblem: true,

  recognize(sample) {
    const [first] = statementsOf(sample.lines);
    const isMarked = mayBeProblem(sample) && PROBLEM.test(first?.text ?? "");
    // With no `p` line, a file of that name is left to be read as Knuth's.
    const isNamed = mayBeProblem(sample, /\.ec(\.gz)?$/i) && /^[ps]$/.test(first?.words[0] ?? "");
    return isMarked || isNamed ? {} : undefined;
  },

  reader: () =>
    problemReader(
      statementsOf,
      (builder, { text }) => {
        const count = PROBLEM.exec(text)?.[1];
        if (count === undefined) throw new PuzzleError('the problem must begin with "p ec N"');
        for (let item = 1; item <= Number(count); item++) builder.addPrimary(String(item));
      },
      (builder, { words: [mark, ...items] }) => {
        if (mark === "s") return builder.addOption(items);
        throw new PuzzleError(
          `a line begins with "s" for an option or "c" for a comment, not "${mark}"`,
        );
      },
    ),
};

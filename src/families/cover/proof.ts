import { UsageError } from "../../core/errors.js";
import { itemsOf } from "../../core/problem.js";
import { range } from "../../core/range.js";
import { type FamilyProof, isNames, isText, isWhole, listOf } from "../../proof/family.js";
import { CoverBuilder } from "./builder.js";
import type { Cover } from "./cover.js";

type Option = (string | [item: string, color: string])[];
/** An option that the reader dropped stays as an empty one, so the user's numbers still hold. */
type Statement = { primary: string[]; secondary: string[]; options: Option[] };

const isEntry = (value: unknown): boolean =>
  isText(value) || (isNames(value) && (value as string[]).length === 2);

export const proof: FamilyProof<Cover, Statement> = {
  fields: { primary: isNames, secondary: isNames, options: listOf(listOf(isEntry)) },

  state({ problem, names: { itemNames, colorNames, optionNumbers } }) {
    const options = range(optionNumbers.at(-1) ?? 0).map((): Option => []);
    optionNumbers.forEach((number, option) => {
      options[number - 1] = Array.from(itemsOf(problem, option), (item, i) => {
        const color = problem.colors?.[problem.starts[option] + i];
        return color ? [itemNames[item], colorNames[color - 1]] : itemNames[item];
      });
    });
    const primary = itemNames.slice(0, problem.primaryCount);
    return { primary, secondary: itemNames.slice(primary.length), options };
  },

  read({ primary, secondary, options }) {
    const builder = new CoverBuilder();
    for (const name of primary) builder.addPrimary(name);
    for (const name of secondary) builder.addSecondary(name);
    for (const option of options) {
      const names = option.map((entry) => (typeof entry === "string" ? entry : entry[0]));
      const colors = option.map((entry) => (typeof entry === "string" ? undefined : entry[1]));
      builder.addOption(names, colors);
    }
    return builder.build();
  },

  readSolution({ names }, written) {
    if (!listOf(isWhole)(written)) return undefined;
    const options = new Map(Array.from(names.optionNumbers, (number, option) => [number, option]));
    return (written as number[]).map((number) => options.get(number) ?? -1).sort((a, b) => a - b);
  },

  matrix(cover) {
    const [{ problem }, { optionNumbers }] = [cover, cover.names];
    if (problem.bounds)
      throw new UsageError("this problem has multiplicities, which CNF and proofs do not cover");
    const starts = new Int32Array((optionNumbers.at(-1) ?? 0) + 1);
    const refused: number[] = [];
    for (let option = 0, kept = 0; option < starts.length - 1; option++) {
      if (optionNumbers[kept] === option + 1) kept++;
      else refused.push(option);
      starts[option + 1] = problem.starts[kept];
    }
    return {
      problem: { ...problem, starts },
      taken: [],
      refused,
      optionsOf: (solution) => cover.write(solution).map((number) => number - 1),
      legend: () => ["variable N is option N"],
    };
  },

  itemNames: ({ names }) => names.itemNames,
};

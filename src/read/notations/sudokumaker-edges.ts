// SudokuMaker's marks between cells, and the negative rules that hold where those are absent.
import { remembered } from "../../core/collections.js";
import { digitsUpTo } from "../../families/sudoku/digit-sets.js";
import {
  addUpTo,
  banAtEdges,
  differBy,
  differenceDot,
  edgeKey,
  inRatio,
  ratioDot,
} from "./restate.js";
import type { Sketch } from "./sketch.js";
import type { Part } from "./sudokumaker-part.js";

const TESTS = { difference: differBy, ratio: inRatio, sum: addUpTo };
const OVERRIDES = { difference: "overrideNegativeRatios", ratio: "overrideNegativeDifferences" };
type Kind = keyof typeof TESTS;

/** No two neighbours have one of these differences, ratios or sums, but at the edges that are spared. */
interface Ban {
  readonly kind: Kind;
  readonly values: readonly number[];
  readonly spared: ReadonlySet<string>;
}

interface Mark {
  readonly kind: Kind;
  readonly value: number;
  /** Whether a dot may lift the negative rule of the other kind of dot. */
  readonly overrides: boolean;
}

export class Edges {
  isNonConsecutive: boolean = false;
  private readonly bans: Ban[] = [];
  private readonly marks = new Map<string, Mark[]>();

  constructor(private readonly sketch: Sketch) {}

  read(part: Part, kind: Kind): void {
    const { sketch, marks } = this;
    const overrides = kind !== "sum" && part.flag(OVERRIDES[kind], true);
    const spared = new Set<string>();
    part.each("clues", (clue) => {
      const [cells, value] = [clue.edge(), clue.number("value")];
      if (kind === "difference") differenceDot(sketch, cells, value);
      else if (kind === "ratio") ratioDot(sketch, cells, value);
      else if (value === 5 || value === 10) sketch.add("sum", cells, { sum: value });
      else sketch.fail(`has the value ${value}, which is neither X nor V`);
      const edge = edgeKey(cells);
      spared.add(edge);
      remembered(marks, edge, () => []).push({ kind, value, overrides });
    });
    const values = [...new Set(part.numbers("negative"))];
    // Each is tried for each two digits at each edge.
    sketch.spend(values.length * sketch.size ** 3);
    if (values.length > 0) this.bans.push({ kind, values, spared });
  }

  /** Once every mark is known. */
  addBans(): void {
    const { sketch, bans, marks } = this;
    if (this.isNonConsecutive) {
      const ban: Ban = { kind: "difference", values: [1], spared: new Set() };
      if ([...marks.values()].flat().some((mark) => this.lifts(mark, ban))) bans.push(ban);
      else sketch.variants.add("non-consecutive");
    }
    if (bans.length === 0) return;
    sketch.source = `SudokuMaker's "negative"`;
    banAtEdges(sketch, (edge) =>
      bans
        .filter((ban) => !ban.spared.has(edge) && !marks.get(edge)?.some((m) => this.lifts(m, ban)))
        .flatMap(({ kind, values }) => values.map(TESTS[kind])),
    );
  }

  /** A black dot lifts only a ban on a difference that its own digits could have. */
  private lifts({ kind, value, overrides }: Mark, { kind: banned, values }: Ban): boolean {
    if (banned === "ratio") return kind === "difference" && overrides;
    if (banned === "sum") return false;
    if (kind === "difference") return value === 1 && values.includes(1);
    const lows = digitsUpTo(this.sketch.size).filter((low) => low * value <= this.sketch.size);
    return overrides && lows.some((low) => values.includes(low * (value - 1)));
  }
}

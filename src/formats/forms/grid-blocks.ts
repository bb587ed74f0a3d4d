// Groups lines into grids. A grid that lacks a row must never borrow one from the next.
// Each block is found from its own first line on, so a shard can be cut between any two.
import type { Lines } from "../text.js";
import type { GridLine, LineRole } from "./grid-rows.js";

/** Where grids follow each other with nothing between, a lost row shows within this many. */
export const HORIZON_GRIDS = 1000;
const MAX_GAP = 4;

/** Lines up to `end`. A block with no rows is a single line that belongs to no grid. */
interface Block {
  readonly rows: GridLine[];
  end: number;
  /** How many rows came before the first frame inside the grid. */
  band?: number;
}

type RoleTest = (role: LineRole | undefined) => boolean;

const isRow: RoleTest = (role) => role === "row";
const isRowLike: RoleTest = (role) => role === "row" || role === "misfit";
const isGap: RoleTest = (role) => role === "frame" || role === "gap" || role === "empty";

export class Blocks {
  private readonly horizon: number;
  /** The lines from the current block's first up to here are known to be sound rows. */
  private soundUntil = 0;

  constructor(
    private readonly lines: Lines<GridLine>,
    private readonly height: number,
  ) {
    this.horizon = HORIZON_GRIDS * height;
  }

  /** The block that starts at a line. Call it with each block's end in turn. */
  at(start: number): Block {
    const first = this.role(start) === "frame" ? start + 1 : start;
    const grid = isRowLike(this.role(first)) ? this.gridAt(first) : undefined;
    if (!grid) return { rows: [], end: start + 1 };
    if (this.role(grid.end) === "frame") grid.end++;
    return grid;
  }

  private role(index: number): LineRole | undefined {
    return this.lines.at(index)?.role;
  }

  private runLength(from: number, test: RoleTest, most: number): number {
    let length = 0;
    while (length < most && test(this.role(from + length))) length++;
    return length;
  }

  private gridAt(first: number): Block | undefined {
    const known = Math.max(this.soundUntil, first);
    this.soundUntil = known + this.runLength(known, isRow, first + this.horizon - known);
    if (this.soundUntil > first && (this.soundUntil - first) % this.height === 0) {
      return { rows: this.lines.slice(first, first + this.height), end: first + this.height };
    }
    return this.isTitle(first) ? undefined : this.gather(first);
  }

  /** A few misfits are titles if no sound row follows them, or a whole grid does. */
  private isTitle(first: number): boolean {
    const misfits = this.runLength(first, (role) => role === "misfit", this.height);
    if (misfits === 0 || misfits >= this.height / 2) return false;
    if (this.role(first + misfits) !== "row" || this.startsGrids(first + misfits)) return true;
    const { rows } = this.gather(first + misfits);
    return rows.length === this.height && rows.every(({ role }) => isRow(role));
  }

  private startsGrids(from: number): boolean {
    const length = this.runLength(from, isRow, this.horizon);
    return length > 0 && length % this.height === 0;
  }

  private gather(first: number): Block {
    const grid: Block = { rows: [], end: first };
    do {
      while (isRowLike(this.role(grid.end))) {
        if (this.endsHere(grid)) return grid;
        grid.rows.push(this.lines.at(grid.end++)!);
      }
    } while (this.crossGap(grid));
    return grid;
  }

  /** Whether the next row, though it touches the last, is a title's or another grid's. */
  private endsHere({ rows, end }: Block): boolean {
    if (rows.length < this.height - 1) return false;
    if (rows.length >= this.horizon) return true;
    const isWhole = rows.length % this.height === 0;
    if (this.role(end) === "misfit") return isWhole;
    // Sound rows from the block's first on are no whole grids, or it would not be gathered.
    const isAfterMisfit = rows.slice(isWhole ? -this.height : -1).some(({ role }) => !isRow(role));
    return (isAfterMisfit || rows.length === this.height) && this.startsGrids(end);
  }

  /** Moves past the frame or blank line that follows, if the grid goes on behind it. */
  private crossGap(grid: Block): boolean {
    const { rows, end, band = Infinity } = grid;
    if (rows.length >= this.height) return false;
    const gap = this.lines.slice(end, end + this.runLength(end, isGap, MAX_GAP));
    let [frames, blanks] = [0, 0];
    for (const { role } of gap) {
      if (role === "frame") frames++;
      if (role === "gap") blanks++;
    }
    if (frames > 1 || (frames === 0 && (blanks > 1 || rows.length % band === 0))) return false;

    const next = this.runLength(end + gap.length, isRowLike, this.height);
    const room = this.height - rows.length - (gap.length - frames - blanks);
    const isRest = room > 0 && this.runLength(end + gap.length, isRow, this.height) === room;
    // One row too many, in a band, is still this grid's.
    const isLongBand = next === room + 1 && next > 2 && next <= this.height / 2;
    if (next === 0 || !(next <= room || isRest || isLongBand)) return false;
    if (frames > 0) grid.band ??= rows.length;
    for (const line of gap) if (line.role === "empty") rows.push({ ...line, role: "row" });
    grid.end += gap.length;
    return true;
  }
}

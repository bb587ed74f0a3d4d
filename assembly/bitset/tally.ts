// What one call of `advance` may still do, and what it did.
export class Tally {
  static nodesLeft: i32 = 0;
  static solutionsLeft: i32 = 0;
  /** False at a dead end, and at a solution that has been counted. */
  static isAlive: bool = false;
}

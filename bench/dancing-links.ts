import { DancingLinks } from "dancing-links";

/** Gives the library its fastest input: sparse rows, without the candidates that givens rule out. */
export function countWithDancingLinks(givens: Uint8Array, limit: number): number {
  const columnsOf = (cell: number, digit: number): number[] => {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const box = row - (row % 3) + Math.floor(column / 3);
    return [cell, 80 + row * 9 + digit, 161 + column * 9 + digit, 242 + box * 9 + digit];
  };
  const isTaken = new Uint8Array(324);
  givens.forEach((digit, cell) => {
    if (digit !== 0) for (const column of columnsOf(cell, digit)) isTaken[column] = 1;
  });

  const solver = new DancingLinks<number>().createSolver({ columns: 324 });
  givens.forEach((given, cell) => {
    for (let digit = 1; digit <= 9; digit++) {
      const columns = columnsOf(cell, digit);
      const isOpen = given === 0 && !columns.some((column) => isTaken[column]);
      if (isOpen || given === digit) solver.addSparseConstraint(cell * 9 + digit, columns);
    }
  });
  return solver.find(limit).length;
}

/** The rows of one solution. */
export function solveWithDancingLinks(matrix: readonly (0 | 1)[][]): number[] {
  const solver = new DancingLinks<number>().createSolver({ columns: matrix[0].length });
  matrix.forEach((row, index) => solver.addBinaryConstraint(index, row));
  return solver.findOne()[0].map(({ data }) => data);
}

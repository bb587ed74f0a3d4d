// Choices, packed as in src/core/branch.ts.
export const TRIED = 0;
export const TAKEN = 1;
export const REFUSED = 2;

export function choiceOf(subject: i32, mark: i32): i32 {
  return (subject << 2) | mark;
}

export function subjectOf(choice: i32): i32 {
  return choice >> 2;
}

export function markOf(choice: i32): i32 {
  return choice & 3;
}

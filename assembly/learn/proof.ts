// Tells the host of each lemma that is learnt or deleted, which together make a DRAT proof.

declare function writeStep(literals: usize, size: i32, isDeletion: bool): void;

let isProving: bool = false;

export function setProving(proving: bool): void {
  isProving = proving;
}

export function logStep(literals: usize, size: i32, isDeletion: bool): void {
  if (isProving) writeStep(literals, size, isDeletion);
}

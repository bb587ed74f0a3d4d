// A stored node of a search tree, as src/engines/tree.ts reads it: a header, and then the engine's state.

const HEADER_BYTES: usize = 16;

/** The natural logarithm of each number of candidates. A cell with none adds nothing. */
export const LOG_OF = memory.data(4 * 17, 4);
for (let count = 1; count <= 16; count++) store<f32>(4 * count, Mathf.log(<f32>count), LOG_OF);

/** `subject` is what the node branches on, in the engine's own terms. */
export function describe(node: usize, subject: i32, ways: i32, spare: i32, logProduct: f32): void {
  store<i32>(node, ways);
  store<i32>(node, spare, 4);
  store<f32>(node, logProduct, 8);
  store<i32>(node, subject, 12);
}

export function subjectAt(node: usize): i32 {
  return load<i32>(node, 12);
}

export function stateOf(node: usize): usize {
  return node + HEADER_BYTES;
}

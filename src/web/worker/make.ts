import { Budget } from "../../core/budget.js";
import { Random, randomSeed } from "../../core/random.js";
import { generatePuzzle } from "../../setting/generate.js";
import { type GenerateOptions, requestOf } from "../../setting/request.js";
import { dataOf, type PuzzleData } from "../puzzle-data.js";

export function* make(options: GenerateOptions): Generator<PuzzleData> {
  yield dataOf(generatePuzzle(requestOf(options), new Random(randomSeed()), new Budget()).puzzle);
}

// Checks on option values, for callers that have no type checker.
import type { BudgetOptions } from "./budget.js";
import { UsageError } from "./errors.js";

function refuse(name: string, expected: string, value: unknown): never {
  const shown = typeof value === "string" ? `"${value}"` : String(value);
  throw new UsageError(`${name} must be ${expected}, not ${shown}`);
}

export function checkWhole(name: string, value: unknown, least: number = 1): void {
  if (value === undefined || (Number.isSafeInteger(value) && (value as number) >= least)) return;
  refuse(name, `a whole number from ${least} to 2^53 - 1`, value);
}

export function checkIndexes(name: string, value: unknown): void {
  if (value === undefined) return;
  if (!Array.isArray(value)) refuse(name, "a list of whole numbers", value);
  for (const [i, index] of value.entries()) checkWhole(`${name}[${i}]`, index ?? null, 0);
}

export function checkPositive(name: string, value: unknown): void {
  if (value === undefined || (Number.isFinite(value) && (value as number) > 0)) return;
  refuse(name, "a number above 0", value);
}

export function checkFlag(name: string, value: unknown): void {
  if (value !== undefined && typeof value !== "boolean") refuse(name, "true or false", value);
}

export function checkOneOf(name: string, value: unknown, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value as string)) return;
  refuse(name, `one of ${choices.join(", ")}`, value);
}

/** A misspelt option would otherwise be ignored in silence. */
export function checkKnown(options: object, known: readonly string[]): void {
  for (const name of Object.keys(options)) {
    if ((options as Record<string, unknown>)[name] === undefined || known.includes(name)) continue;
    throw new UsageError(`${name} is not an option here; use ${known.join(", ")}`);
  }
}

/** `further` names the options that a command takes beside its budget. */
export function checkBudget(options: BudgetOptions, further: readonly string[] = []): void {
  checkKnown(options, [...further, "maxNodes", "timeoutMs"]);
  checkWhole("maxNodes", options.maxNodes);
  checkPositive("timeoutMs", options.timeoutMs);
}

export function checkObject(options: unknown): void {
  if (typeof options === "object" && options !== null) return;
  throw new UsageError("options must be an object");
}

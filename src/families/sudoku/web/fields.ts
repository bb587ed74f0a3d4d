// A constraint's fields as text in a form. A field's own check tells what shape it has.
import type { ToolField } from "../../../web/part.js";
import type { Clue, ConstraintType, Field } from "../constraints/constraint.js";
import { digitsUpTo } from "../digit-sets.js";

function fieldsOf({ fields = {} }: ConstraintType): [name: string, Field][] {
  return Object.entries(fields);
}

function takesNumber(field: Field, clue: Clue): boolean {
  return digitsUpTo(clue.size).some((digit) => field(digit, clue) === undefined);
}

export function toolFields(type: ConstraintType, clue: Clue): ToolField[] {
  return fieldsOf(type).map(([name, field]) => ({
    name,
    isOptional: field(undefined, clue) === undefined,
    isNumber: takesNumber(field, clue),
  }));
}

/** What is no number stays text, for the field's check to refuse. */
const numberIn = (text: string): number | string =>
  /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;

/** Such as `12`, `1 3 5` or `1 3; 2 6`. Digits up to 9 need no space between them. */
function valueIn(text: string, field: Field, clue: Clue): unknown {
  if (takesNumber(field, clue)) return numberIn(text);
  const listIn = (part: string): unknown[] =>
    Array.from(part.match(clue.size > 9 ? /[^\s,]+/g : /[^\s,]/g) ?? [], numberIn);
  if (field([1], clue) === undefined) return listIn(text);
  return text
    .split(";")
    .map(listIn)
    .filter((list) => list.length > 0);
}

export function valuesIn(
  texts: Readonly<Record<string, string>>,
  type: ConstraintType,
  clue: Clue,
): Record<string, unknown> {
  return Object.fromEntries(
    fieldsOf(type).flatMap(([name, field]) => {
      const text = texts[name]?.trim();
      return text ? [[name, valueIn(text, field, clue)]] : [];
    }),
  );
}

function textOf(value: unknown): string {
  if (!Array.isArray(value)) return String(value);
  return value.map(textOf).join(Array.isArray(value[0]) ? "; " : " ");
}

export function textsOf(type: ConstraintType, clue: Clue): Record<string, string> {
  const own = Object.entries(clue).filter(([name]) => name in (type.fields ?? {}));
  return Object.fromEntries(own.map(([name, value]) => [name, textOf(value)]));
}

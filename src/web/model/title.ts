// A puzzle's note, as the page shows it.
import { isObject, valueOfJson } from "../../read/puzzle/rules.js";

const isPlain = (value: unknown): boolean =>
  typeof value === "number" || (typeof value === "string" && value.trim() !== "");

/** The note of a JSON record or of a link is its other fields as JSON, and then any text beside it. */
export function titleIn(note: string | undefined): string | undefined {
  const own = valueOfJson(/^\{.*\}/s.exec(note ?? "")?.[0] ?? "");
  if (!isObject(own)) return note;
  const fields = Object.entries({ ...(isObject(own.metadata) && own.metadata), ...own });
  const plain = new Map(
    fields
      .filter(([, value]) => isPlain(value))
      .map(([key, value]) => [key.toLowerCase(), `${value as string}`]),
  );
  const title = plain.get("title") ?? plain.get("name") ?? plain.get("note");
  if (!title) return Array.from(plain, (field) => field.join(": ")).join(", ") || undefined;
  return plain.has("author") ? `${title}, by ${plain.get("author")}` : title;
}

export const generatedNote = (grade: string): string => `A new ${grade} puzzle`;

/** An edit may change the grade that such a note names. */
export const namesGrade = (note: string): boolean => /^A new \w+ puzzle$/.test(note);

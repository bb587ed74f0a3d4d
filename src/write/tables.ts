// Headings, tables and notes for people, as aligned text or as Markdown.
import { visible } from "./escape.js";

export interface Table {
  /** The first is the header. */
  readonly rows: readonly (readonly string[])[];
  /** For each column, whether it holds words, which stand to the left. */
  readonly isText: readonly boolean[];
}

export interface Section {
  readonly heading?: string;
  readonly table?: Table;
  readonly notes?: readonly string[];
}

/** A column's title, and its cell for an item. */
export type Column<Item> = readonly [
  title: string,
  cell: (item: Item) => string | undefined,
  kind?: "text",
];

/** A column that no item has a cell for is left out. */
export function tableOf<Item>(items: readonly Item[], columns: readonly Column<Item>[]): Table {
  const shown = columns.filter(([, cell]) => items.some((item) => cell(item) !== undefined));
  const rows = items.map((item) => shown.map(([, cell, kind]) => cell(item) ?? (kind ? "" : "-")));
  return {
    rows: [shown.map(([title]) => title), ...rows],
    isText: shown.map(([, , kind]) => kind === "text"),
  };
}

/** One long note must not widen every line. */
const WIDEST_COLUMN = 48;

function padded({ rows, isText }: Table, escape: (text: string) => string): string[][] {
  const cells = rows.map((row) => row.map(escape));
  const widths = isText.map((_, i) =>
    Math.min(
      WIDEST_COLUMN,
      cells.reduce((most, row) => Math.max(most, row[i].length), 0),
    ),
  );
  return cells.map((row) =>
    row.map((cell, i) => (isText[i] ? cell.padEnd(widths[i]) : cell.padStart(widths[i]))),
  );
}

export function asText({ heading, table, notes = [] }: Section): string {
  const rows = table ? padded(table, visible).map((row) => row.join("  ").trimEnd()) : [];
  const lines = [...rows, ...notes.map(visible)];
  return `${(heading ? [visible(heading), ...lines.map((line) => `  ${line}`)] : lines).join("\n")}\n`;
}

/** Text that Markdown shows as it is: no cell ends, and no link, code, emphasis or HTML begins. */
function markdownText(text: string): string {
  return visible(text)
    .replace(/[\\`*_[\]|~#$]|:(?=\/\/)|(?<=www)\./g, "\\$&")
    .replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function markdownTable(table: Table): string {
  const [header, ...rows] = padded(table, markdownText);
  const rule = header.map(({ length }, i) => (table.isText[i] ? "-" : ":").padStart(length, "-"));
  return [header, rule, ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

export function asMarkdown({ heading, table, notes = [] }: Section): string {
  const blocks = [
    heading && `### ${markdownText(heading)}`,
    table && markdownTable(table),
    notes.map((note) => `- ${markdownText(note)}`).join("\n"),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

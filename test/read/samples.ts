// Puzzles for the tests, and ways to write them.
import { crc32, deflateRawSync } from "node:zlib";

export const A =
  "...4.9.2..62.715...87..........8...4....926....65.........2.....9....4.5.1.9.72..";
export const B =
  "641...........5.4...5..79...7..1...2...46...9.94.8.61.2..9..5.1..7...............";
export const C =
  "4.31....5.52..93...8..4.9.69..5.........61.....8.3..........869...8.2..4..4......";
export const A_SOLVED =
  "351469728462871539987253146529786314834192657176534892748325961293618475615947283";
export const B_SOLVED =
  "641298375729635148835147926376519482182463759594782613268974531957321864413856297";
/** A map of regions. */
export const JIGSAW =
  "111122333111222333114222333444425566444555666745555666778889996777888999777888899";
export const STR8TS = "#2.d.#....#.a..#";
export const STR8TS_9 = `#..a${"5.......#".repeat(8)}..#.i`;

export const zeros = (puzzle) => puzzle.replaceAll(".", "0");
export const lines = (...texts) => `${texts.flat().join("\n")}\n`;

export function split(cells, length) {
  const parts = [];
  for (let at = 0; at < cells.length; at += length) parts.push(cells.slice(at, at + length));
  return parts;
}

export const rows = (puzzle) => split(puzzle, Math.sqrt(puzzle.length));
export const spaced = (text, gap = " ") => [...text].join(gap);
export const sheetRows = (puzzle, separator = ",") =>
  rows(puzzle).map((row) => spaced(row, separator).replaceAll(".", ""));

/** With `between` after each band of three rows but the last. */
export const banded = (grid, between) =>
  split(grid, 3).flatMap((band, i) => (i === 0 ? band : [between, ...band]));

export function framed(puzzle) {
  const frame = "+-------+-------+-------+";
  const grid = rows(puzzle).map(
    (row) =>
      `| ${split(row, 3)
        .map((part) => spaced(part))
        .join(" | ")} |`,
  );
  return [frame, ...banded(grid, frame), frame];
}

/** A solved grid with square boxes, as digits from 1, with every `step`th cell made 0. */
export function patternGrid(size, step = 5) {
  const box = Math.sqrt(size);
  return Array.from({ length: size * size }, (_, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    return cell % step === 1 ? 0 : ((row * box + Math.floor(row / box) + column) % size) + 1;
  });
}

export const inAlphabet = (digits, symbols) => digits.map((d) => symbols[d - 1] ?? ".").join("");

function littleEndian(...fields) {
  return Buffer.concat(
    fields.map(([value, length]) => {
      const bytes = Buffer.alloc(length);
      bytes.writeUIntLE(value, 0, length);
      return bytes;
    }),
  );
}

/** `claimed` is the size that every entry gives in place of its own. */
export function zip(files, claimed) {
  const [bodies, directory] = [[], []];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(data, { level: 1 });
    const header = littleEndian(
      [20, 4],
      [8, 6],
      [crc32(data), 4],
      [packed.length, 4],
      [claimed ?? data.length, 4],
      [name.length, 4],
    );
    directory.push(
      Buffer.from("PK\x01\x02\x14\0"),
      header,
      littleEndian([0, 6], [0, 4], [offset, 4]),
      name,
    );
    bodies.push(Buffer.concat([Buffer.from("PK\x03\x04"), header, name, packed]));
    offset += bodies.at(-1).length;
  }
  const listed = Buffer.concat(directory);
  const end = littleEndian(
    [0, 4],
    [bodies.length, 2],
    [bodies.length, 2],
    [listed.length, 4],
    [offset, 6],
  );
  return Buffer.concat([...bodies, listed, Buffer.from("PK\x05\x06"), end]);
}

function sheetXml(table) {
  const letters = (column) =>
    (column >= 26 ? letters(Math.floor(column / 26) - 1) : "") +
    String.fromCharCode(65 + (column % 26));
  const cellXml = (value, address) => {
    if (value === "") return "";
    if (typeof value === "number") return `<c r="${address}"><v>${value}</v></c>`;
    const text = value.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
  };
  const rowXml = (row, r) =>
    `<row r="${r + 1}">${row.map((value, c) => cellXml(value, letters(c) + (r + 1))).join("")}</row>`;
  return table.map(rowXml).join("");
}

/** Each sheet is a list of rows, or the XML of its rows. */
export function workbookFiles(sheets) {
  const names = Object.keys(sheets);
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const listed = names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="r${i}"/>`);
  const linked = names.map(
    (_, i) => `<Relationship Id="r${i}" Type="${type}/worksheet" Target="worksheets/s${i}.xml"/>`,
  );
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${linked.join("")}</Relationships>`,
  };
  Object.values(sheets).forEach((sheet, i) => {
    const data = typeof sheet === "string" ? sheet : sheetXml(sheet);
    files[`xl/worksheets/s${i}.xml`] = `<worksheet><sheetData>${data}</sheetData></worksheet>`;
  });
  return files;
}

export const workbook = (sheets) => zip(workbookFiles(sheets));

/** What A and B give, each beside its solution. */
export const labelled = [
  { puzzle: A, label: "right" },
  { puzzle: B, label: "right" },
];

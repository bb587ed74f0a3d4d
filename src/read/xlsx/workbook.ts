// The cells of a workbook's sheets, as text.
import { InputError, messageOf } from "../../core/errors.js";
import { MAX_WORKBOOK_CELLS } from "../limits.js";
import { mayNameRule } from "../puzzle/rules.js";
import { mayBeCells } from "../puzzle/shape.js";
import { cellsOfField } from "../puzzle/tokens.js";
import { type Style, stylesOf } from "./styles.js";
import { unzipXml, walkXml, type XmlAttributes } from "./xml.js";

/** Rows and cells that have no value are holes. */
export type Rows = (string | undefined)[][];

export interface Sheet {
  readonly name: string;
  readonly isHidden: boolean;
  readonly rows: Rows;
  /** Whether it has borders, fills, conditional formats or drawings. */
  readonly isDrawn: boolean;
  /** The cells with a dark fill. Rows and columns count from 0. */
  readonly dark: readonly { row: number; column: number; fill: Style["fill"] }[];
}

/** Grids lie within this many columns. Fills further out are decoration. */
const MOST_FILLED_COLUMNS = 200;
/** Marks an error's text, since XML cannot hold it. */
const ERROR = "\uffff";
const NO_VALUE = `${ERROR}#FORMULA`;
const DAY_MS = 86_400_000;

function columnOf(address: string): number {
  const letters = Array.from(/^[A-Z]*/.exec(address.toUpperCase())![0]);
  return letters.reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0) - 1;
}

const dateText = (date: Date): string | undefined =>
  date.toJSON()?.replace(/(T00:00:00)?\.000Z$/, "");

/** Phonetic guides are text too, but no part of a string. */
const isText = (path: readonly string[]): boolean => path.at(-1) === "t" && path.at(-2) !== "rPh";

/**
 * Trims the values, and drops empty ones and rows at the end. Beside a puzzle in one cell, an error
 * such as #N/A is no value. In a grid or a column of rules, it must not pass for a blank.
 * Stored resume states count the bytes of a sheet's text, so what this gives must not change.
 */
function tidied(rows: Rows): Rows {
  const tidy: Rows = [];
  const unescape = (_: string, code: string): string => String.fromCharCode(parseInt(code, 16));
  const mayBePuzzle = (value: string | undefined): boolean => mayBeCells(cellsOfField(value!));
  const ruleColumns = new Set<number>();
  let isHead = true;
  rows.forEach((values, row) => {
    if ((isHead &&= !values.some(mayBePuzzle)))
      values.forEach((name, column) => mayNameRule(name!) && ruleColumns.add(column));
    let hasPuzzle: boolean | undefined;
    values.forEach((raw, column) => {
      const value = raw!.replace(/_x([\dA-F]{4})_/gi, unescape).trim();
      if (value === "") return;
      const mayDrop = value[0] === ERROR && !ruleColumns.has(column);
      if (mayDrop && (hasPuzzle ??= values.some(mayBePuzzle))) return;
      (tidy[row] ??= [])[column] = value.replace(ERROR, "");
    });
  });
  return tidy;
}

type Files = Record<string, Uint8Array>;
/** The type and path of each part that a part links to, by the link's ID. */
type Links = Map<string | undefined, { type: string; path: string }>;

function linksOf(files: Files, part: string): Links {
  const links: Links = new Map();
  walkXml(files[part.replace(/[^/]*$/, "_rels/$&.rels")], {
    open(_, attributes) {
      const { Id, Type = "", Target = "" } = attributes();
      const { pathname } = new URL(Target.replaceAll("\\", "/"), `file:///${part}`);
      const path = decodeURIComponent(pathname).slice(1).toLowerCase();
      links.set(Id, { type: Type.slice(Type.lastIndexOf("/") + 1), path });
    },
  });
  return links;
}

class Workbook {
  private readonly strings: string[] = [];
  private readonly styles: readonly Style[];
  private epoch = Date.UTC(1899, 11, 30);
  private cellsSpanned = 0;
  private readonly links: Links;

  constructor(
    private readonly files: Files,
    private readonly path: string,
  ) {
    this.links = linksOf(files, path);
    this.styles = stylesOf(this.part("styles"), this.part("theme"));
    const { strings } = this;
    walkXml(this.part("sharedStrings"), {
      open: (path) => path.at(-1) === "si" && strings.push(""),
      text: (path, text) => isText(path) && (strings[strings.length - 1] += text),
    });
  }

  /** A chart sheet has no cells, but has its number. */
  sheets(): Sheet[] {
    const listed: XmlAttributes[] = [];
    walkXml(this.files[this.path], {
      open: (path, attributes) => {
        if (path.at(-1) === "sheet") listed.push(attributes());
        if (/^(1|true)$/.test(attributes().date1904 ?? "")) this.epoch = Date.UTC(1904, 0, 1);
      },
    });
    return listed.map(({ name = "", state = "visible", id }) => {
      const link = this.links.get(id);
      if (link && link.type !== "worksheet")
        return { name, isHidden: true, rows: [], isDrawn: false, dark: [] };
      const xml = link && this.files[link.path];
      if (!xml) throw new Error(`the sheet "${name}" is missing`);
      // Each file is read once, however many sheets name it.
      this.files[link.path] = new Uint8Array(0);
      return { name, isHidden: state !== "visible", ...this.cellsOf(xml) };
    });
  }

  private part(type: string): Uint8Array | undefined {
    const link = [...this.links.values()].find((each) => each.type === type);
    return this.files[link?.path ?? `xl/${type.toLowerCase()}.xml`];
  }

  private valueOf(text: string, { t: type = "n", s: style = "0" }: XmlAttributes): string {
    if (type === "s" && !(text.trim() in this.strings)) throw new Error("a cell's text is missing");
    if (type === "s") return this.strings[Number(text)];
    if (type === "e") return ERROR + text;
    if (type === "d") return dateText(new Date(text)) ?? text;
    if (type === "b") return String(text === "1");
    // Numbers stay as they are written, which shows what rounding has done to a puzzle.
    if (type !== "n" || !this.styles[Number(style)]?.isDate) return text;
    const date = new Date(Math.round(this.epoch + Number(text) * DAY_MS));
    return dateText(date) ?? text;
  }

  /** A row or a cell with no address follows the one before. */
  private cellsOf(xml: Uint8Array): Pick<Sheet, "rows" | "dark" | "isDrawn"> {
    const [rows, dark]: [Rows, Sheet["dark"][number][]] = [[], []];
    let [row, column, width] = [-1, -1, 1];
    let cell: XmlAttributes = {};
    let isDrawn = false;
    const checkSpan = (cells: number): void => {
      if (this.cellsSpanned + cells <= MAX_WORKBOOK_CELLS) return;
      const limit = MAX_WORKBOOK_CELLS.toLocaleString("en");
      throw new InputError(`the sheets span over ${limit} cells, the limit; delete the stray ones`);
    };
    const add = (value: string): void => {
      width = Math.max(width, column + 1);
      checkSpan(Math.max(rows.length, row + 1) * width);
      const earlier = (rows[row] ??= [])[column];
      rows[row][column] = earlier && earlier !== NO_VALUE ? earlier + value : value;
    };
    walkXml(xml, {
      open: (path, attributes) => {
        isDrawn ||= path[1] === "conditionalFormatting" || path[1] === "drawing";
        if (path[1] !== "sheetData") return;
        // Its stored value comes after it. A text may be stored empty.
        if (path.at(-1) === "f") add(NO_VALUE);
        if (path.at(-1) === "v" && cell.t === "str") add("");
        if (path.at(-1) === "row") [row, column] = [Number(attributes().r ?? row + 2) - 1, -1];
        checkSpan(row);
        if (path.at(-1) !== "c") return;
        cell = attributes();
        column = cell.r ? columnOf(cell.r) : column + 1;
        row = Number(/(?<!\d)\d+$/.exec(cell.r ?? "")?.[0] ?? row + 1) - 1;
        if (row < 0 || column < 0) throw new Error(`a cell has the address "${cell.r}"`);
        const style = this.styles.at(Number(cell.s ?? 0));
        const fill = style?.fill;
        isDrawn ||= style?.isDrawn === true;
        if (fill && column < MOST_FILLED_COLUMNS) dark.push({ row, column, fill });
      },
      text: (path, text) => {
        if (path[1] !== "sheetData" || (path.at(-1) !== "v" && !isText(path))) return;
        const value = this.valueOf(text, cell);
        if (value !== "" || rows[row]?.[column]) add(value);
      },
    });
    this.cellsSpanned += rows.length * width;
    return { rows: tidied(rows), dark, isDrawn };
  }
}

/** @throws InputError unless the zip file is a workbook within the limits. */
export function sheetsOf(bytes: Uint8Array): Sheet[] {
  try {
    const files = unzipXml(bytes);
    const main = [...linksOf(files, "").values()].find(({ type }) => type === "officeDocument");
    const path = main?.path ?? "xl/workbook.xml";
    const sheets = files[path] ? new Workbook(files, path).sheets() : [];
    if (sheets.length > 0) return sheets;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`the workbook is damaged (${messageOf(error)}); copy or save it again`);
  }
  throw new InputError("this zip file is no xlsx workbook; unzip it, or save it as xlsx or CSV");
}

// What a cell's style says of it: that it is black, or a date.
import { walkXml, type XmlAttributes } from "./xml.js";

export interface Style {
  /** `grey` may be a black cell, or only shading. */
  readonly fill: "black" | "grey" | undefined;
  /** Whether it has a border, or a fill that is not black. Those may draw a rule. */
  readonly isDrawn: boolean;
  readonly isDate: boolean;
}

/** In the order that a style's `theme` counts them. */
const THEME = ["lt1", "dk1", "lt2", "dk2", ...Array.from("123456", (digit) => `accent${digit}`)];
/** For a file that has no theme. */
const OFFICE_COLOURS = "FFFFFF 000000 E7E6E6 44546A 4472C4 ED7D31 A5A5A5 FFC000 5B9BD5 70AD47";
/** The dark ones of the old palette. 64 is the system's ink. */
const PALETTE: Record<string, string> = {
  0: "000000",
  8: "000000",
  18: "000080",
  23: "808080",
  56: "003366",
  63: "333333",
  64: "000000",
};

function themeColours(xml: Uint8Array | undefined): string[] {
  const theme = OFFICE_COLOURS.split(" ");
  walkXml(xml, {
    open(path, attributes) {
      if (path.at(-3) !== "clrScheme" || path.at(-4) !== "themeElements") return;
      const at = THEME.indexOf(path.at(-2)!);
      if (at >= 0) theme[at] = attributes().lastClr ?? attributes().val ?? "";
    },
  });
  return theme;
}

/** Black is at most a third as light as white, and grey half. Neither has a strong colour. */
function shadeOf(rgb: string | undefined, tint: number): Style["fill"] {
  const channels = (rgb?.slice(-6).match(/../g) ?? ["FF"])
    .map((hex) => parseInt(hex, 16))
    .map((level) => level + tint * (tint < 0 ? level : 255 - level));
  const [least, most] = [Math.min(...channels), Math.max(...channels)];
  if (most <= 0x60 && least + most <= 0xaa) return "black";
  return most - least <= 0x80 && least + most <= 0x100 ? "grey" : undefined;
}

function isDateFormat(id: number, code: string | undefined): boolean {
  if (code === undefined) return (id >= 14 && id <= 22) || (id >= 45 && id <= 47);
  return /[ymdhs]/i.test(code.replace(/"[^"]*"|\[[^[\]]*\]|\\./g, ""));
}

export function stylesOf(xml: Uint8Array | undefined, themeXml: Uint8Array | undefined): Style[] {
  const theme = themeColours(themeXml);
  const fills: (XmlAttributes | undefined)[] = [];
  const [formats, palette]: [XmlAttributes[], string[]] = [[], []];
  const codes = new Map<string | undefined, string | undefined>();
  walkXml(xml, {
    open(path, attributes) {
      const [section, name] = [path[1], path.at(-1)];
      if (section === "cellXfs" && name === "xf") formats.push(attributes());
      if (section === "numFmts") codes.set(attributes().numFmtId, attributes().formatCode);
      if (name === "rgbColor") palette.push(attributes().rgb ?? "");
      if (section !== "fills") return;
      if (name === "fill") fills.push(undefined);
      if (attributes().patternType === "solid") fills[fills.length - 1] = {};
      if (name === "fgColor") fills[fills.length - 1] &&= attributes();
    },
  });
  const fillOf = (colour: XmlAttributes): Style["fill"] => {
    const { rgb, theme: index, indexed, auto, tint = "0" } = colour;
    const listed =
      palette[Number(indexed)] ?? PALETTE[/^(1|true)$/.test(auto ?? "") ? 64 : indexed!];
    return shadeOf(rgb ?? theme[Number(index)] ?? listed, Number(tint));
  };
  return formats.map(({ fillId, borderId, numFmtId }) => {
    const solid = fills[Number(fillId)];
    const fill = fillOf(solid ?? {});
    const isDrawn = Number(borderId) > 0 || (solid !== undefined && fill !== "black");
    return { fill, isDrawn, isDate: isDateFormat(Number(numFmtId), codes.get(numFmtId)) };
  });
}

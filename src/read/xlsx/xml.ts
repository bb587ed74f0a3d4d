import { ensureString } from "ensure-string";
import { Parser } from "saxen";

export type XmlAttributes = Readonly<Record<string, string | undefined>>;

interface Visitor {
  /** `path` has the names of the open elements, this one last, without their prefixes. */
  open?(path: readonly string[], attributes: () => XmlAttributes): void;
  text?(path: readonly string[], text: string): void;
}

/** Walks a workbook's XML file. One that is absent is empty. @throws Error if it is malformed. */
export function walkXml(bytes: Uint8Array | undefined, visitor: Visitor): void {
  if (!bytes?.length) return;
  const path: string[] = [];
  const parser = new Parser();
  parser.on("openTag", (name, attributes, decode) => {
    path.push(name.slice(name.indexOf(":") + 1));
    const decoded = ([key, value]: [string, string]): string[] => [
      key.replace(/^\w+:/, ""),
      decode(value),
    ];
    visitor.open?.(path, () => Object.fromEntries(Object.entries(attributes()).map(decoded)));
  });
  parser.on("closeTag", () => path.pop());
  parser.on("text", (text, decode) => visitor.text?.(path, decode(text)));
  parser.on("cdata", (text) => visitor.text?.(path, text));
  const xml = ensureString(bytes);
  // The parser would drop an attribute that has spaces around its "=".
  const tighten = (tag: string): string =>
    tag.replace(/"[^"]*"|'[^']*'|\s+(=\s*)?|(=)\s+/g, (part, equals, first) =>
      (equals ?? first) ? "=" : part,
    );
  parser.parse(/\s=|=\s/.test(xml) ? xml.replace(/<[^<>]*>/g, tighten) : xml);
}

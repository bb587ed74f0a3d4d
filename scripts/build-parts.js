// Lists the optional parts of each family, by the names of its files, in src/families/generated.
// With a table for each part, a program that only checks puzzles loads no steps or drawings.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesUnder, readText, root } from "./project.js";

const GENERATED = "src/families/generated";

/** For each part, the folder of `src` that it extends.
 * @type {Record<string, string>} */
export const PARTS = {
  read: "read",
  proof: "proof",
  logic: "logic",
  setting: "setting",
  canon: "setting",
  draw: "draw",
  web: "web",
};

/** Where `families/index.ts` first names a family. Messages and menus list them in that order.
 * @param {string} kind
 * @returns {number} */
function placeOf(kind) {
  const rows = readText("src/families/index.ts").replace(
    /^import .*?;|\/\*.*?\*\/|\/\/.*?$/gms,
    "",
  );
  return rows.search(RegExp(`\\b${kind}\\b`, "i"));
}

/** The file `FAMILY/PART.ts`, or `FAMILY/PART/index.ts`, exports the part under its own name.
 * @returns {void} */
export function buildParts() {
  mkdirSync(join(root, GENERATED), { recursive: true });
  for (const part of Object.keys(PARTS)) {
    const pattern = RegExp(`^src/families/((?!generated/)(\\w+)/${part}(/index)?)\\.ts$`);
    const found = filesUnder("src/families").flatMap((file) => {
      const [, path, kind] = pattern.exec(file) ?? [];
      return kind ? [{ kind, line: `import { ${part} as ${kind} } from "../${path}.js";\n` }] : [];
    });
    found.sort((a, b) => placeOf(a.kind) - placeOf(b.kind));
    const table = `export default { ${found.map(({ kind }) => kind).join(", ")} };\n`;
    writeFileSync(
      join(root, GENERATED, `${part}.ts`),
      found.map(({ line }) => line).join("") + table,
    );
  }
}

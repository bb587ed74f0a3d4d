// Joins the parts of the page.
import { textOf } from "./editing.js";
import { Editor } from "./editor.js";
import { linkedEntry } from "./link.js";
import { ListPanel } from "./lists.js";
import { offerNew } from "./maker.js";
import { NAMED, offerNamed } from "./named.js";
import { SourcePanel } from "./source.js";

const source: SourcePanel = new SourcePanel({
  open: (puzzle, entry) => editor.open(puzzle, entry),
  refuse: (reason) => {
    editor.refuse(reason);
    markNamed();
  },
  list: ({ text, readAs = "" }) => lists.check(new Blob([text]), readAs),
});
const lists = new ListPanel((entry) => source.read(entry));
const markNamed = offerNamed((entry) => source.read(entry));
const editor = new Editor((entry) => {
  source.show(entry);
  markNamed(entry.text);
});
offerNew((puzzle, note) => editor.open(puzzle, { text: textOf(puzzle), note }));

const openLink = (): void => source.read(linkedEntry() ?? NAMED[0]);
addEventListener("hashchange", openLink);
openLink();

// A file's check: its totals, the puzzles that fail, and a download of the results.
import { otherTallies, verdictTallies } from "../../run/summary.js";
import { counted } from "../../write/wording.js";
import type { Failure } from "../jobs.js";
import { describeCheck, downloadOf, type ListCheck } from "../model/list-check.js";
import type { Model } from "../model/model.js";
import { byId, changeTest, create, onClick, type Render, say, showIf } from "./dom.js";
import { readAsSelect } from "./text-box.js";

/** Anywhere on the page, since a file that misses would replace it. */
function acceptDrops(open: (file: File) => void): void {
  const light = (isLit: boolean): unknown => byId("drop").classList.toggle("lit", isLit);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    light(true);
  });
  addEventListener("dragleave", () => light(false));
  addEventListener("drop", (event) => {
    light(false);
    const files = event.dataTransfer?.files;
    if (!files?.length) return;
    event.preventDefault();
    byId("lists").scrollIntoView();
    if (files.length === 1) open(files[0]);
    else say("drop-remark", `Drop one file at a time, not ${files.length}.`);
  });
}

function rowFor({ place, verdict, remarks, entry }: Failure, model: Model): HTMLElement {
  const onclick = (): void => {
    model.open({ entry: entry! }, true);
    byId("figure").focus();
  };
  const opener = entry
    ? create("button", { onclick, ariaLabel: `Open line ${place}` }, "Open")
    : "";
  const cells = [[place], [verdict], remarks.map((remark) => create("div", {}, remark)), [opener]];
  return create("tr", {}, ...cells.map((children) => create("td", {}, ...children)));
}

function showItems(id: string, texts: readonly string[]): void {
  byId(id).replaceChildren(...texts.map((text) => create("li", {}, text)));
}

function offerDownload(check: ListCheck): void {
  const link = byId<HTMLAnchorElement>("download");
  URL.revokeObjectURL(link.href);
  link.hidden = check.status === "running" || check.summary.records === 0;
  if (link.hidden) return;
  const { name, label, csv } = downloadOf(check);
  Object.assign(link, { href: URL.createObjectURL(csv), download: name, textContent: label });
}

export function listView(model: Model): Render {
  const [isNewCheck, isNewFile, areNewFailures] = [changeTest(), changeTest(), changeTest()];
  const readAs = readAsSelect("list-read-as");
  const chooser = byId<HTMLInputElement>("file");
  const table = byId<HTMLTableElement>("failures");
  // A choice ends with its file, unless it was made before there was one.
  const open = (file: Blob | undefined): void =>
    file && model.openFile({ file, readAs: model.state.list ? "" : readAs.value });
  chooser.addEventListener("change", () => {
    open(chooser.files?.[0]);
    // So that the same file can be chosen again once it is mended.
    chooser.value = "";
  });
  readAs.addEventListener("change", () => {
    const { list } = model.state;
    if (list) model.openFile({ file: list.file, readAs: readAs.value });
  });
  onClick("list-stop", () => model.lists.stop());
  acceptDrops(open);

  return ({ list }) => {
    if (!isNewCheck(list)) return;
    if (isNewFile(list?.file, list?.readAs, list?.unopened)) {
      readAs.value = list?.readAs ?? "";
      say("drop-remark", list?.unopened);
    }
    showIf(!!list, "list-results", "file");
    if (!list) return say("list-status");
    const { summary, failures } = list;
    say("list-status", describeCheck(list));
    showIf(list.status === "running", "list-progress", "file");
    say("list-progress-text", `${counted(summary.records, "puzzle")} so far`);
    showItems("tallies", [...verdictTallies(summary), ...otherTallies(summary)]);
    showItems("list-problems", [...list.problems, ...list.warnings]);
    offerDownload(list);
    table.hidden = failures.length === 0;
    const some = failures.length < summary.failed ? `The first ${failures.length} of ` : "";
    table.caption!.textContent = `${some}${counted(summary.failed, "failing puzzle")}`;
    if (areNewFailures(failures))
      table.tBodies[0].replaceChildren(...failures.map((each) => rowFor(each, model)));
  };
}

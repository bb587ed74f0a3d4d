// Checks a whole file: a summary, the puzzles that fail, and a download of the results.
import type { Summary } from "../batch/summary.js";
import { type Result, rulesIn } from "../core/result.js";
import { jsonLine } from "../report/escape.js";
import { otherTallies, verdictTallies } from "../report/tallies.js";
import { reasonColumn } from "../report/text.js";
import { counted, duration, grouped } from "../report/wording.js";
import { byId, create, hide, onClick, say } from "./dom.js";
import type { Entry } from "./link.js";
import type { ListReport } from "./messages.js";
import { readAsList, readOptionsFor } from "./read-as.js";
import { Runner } from "./runner.js";

/** One file's check, as far as it has come. */
interface Run {
  readonly file: Blob;
  readonly name: string;
  readonly began: number;
  readonly csv: Blob[];
  summary?: Summary;
  problem?: string;
}

export class ListPanel {
  private readonly runner = new Runner();
  private readonly readAs = readAsList("list-read-as");
  private readonly failures = byId<HTMLTableElement>("failures");
  private run: Run | undefined;

  constructor(private readonly open: (entry: Entry) => void) {
    const chooser = byId<HTMLInputElement>("file");
    chooser.addEventListener("change", () => {
      if (chooser.files?.length) this.check(chooser.files[0]);
      // So that the same file can be chosen again once it is mended.
      chooser.value = "";
    });
    this.readAs.addEventListener("change", () => this.run && this.check(this.run.file));
    onClick("list-stop", () => this.finish(this.run!, "stopped after "));
    this.acceptDrops();
  }

  check(file: Blob, readAs: string = this.readAs.value): void {
    const name = file instanceof File ? file.name : "Pasted text";
    const run: Run = (this.run = { file, name, began: performance.now(), csv: [] });
    this.readAs.value = readAs;
    this.failures.tBodies[0].replaceChildren();
    for (const id of ["tallies", "list-problems"]) byId(id).replaceChildren();
    this.failures.hidden = byId("download").hidden = true;
    byId("list-progress").hidden = false;
    say("list-progress-text");
    say("list-status", `${name}: checking…`);
    this.runner.run(
      "list",
      { file, options: readOptionsFor(readAs) },
      {
        reply: (report) => this.update(run, report),
        end: (error) => {
          run.problem ??= error;
          this.finish(run, run.problem === undefined ? "" : "not read in full, after ");
        },
      },
    );
  }

  /** Anywhere on the page, since a file that misses would replace it. */
  private acceptDrops(): void {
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
      if (files.length === 1) this.check(files[0]);
      else say("list-status", `Drop one file at a time, not ${files.length}.`);
    });
  }

  private update(run: Run, { summary, failures, csv, problem }: ListReport): void {
    run.summary = summary;
    run.problem ??= problem;
    if (csv.size > 0) run.csv.push(csv);
    say("list-progress-text", `${counted(summary.records, "puzzle")} so far`);
    const tallies = [...verdictTallies(summary), ...otherTallies(summary)];
    byId("tallies").replaceChildren(...tallies.map((tally) => create("li", {}, tally)));
    const { rows } = this.failures.tBodies[0];
    this.failures.tBodies[0].append(...failures.map((result) => this.rowFor(result)));
    this.failures.hidden = rows.length === 0;
    const some = rows.length < summary.failed ? `The first ${rows.length} of ` : "";
    this.failures.caption!.textContent = `${some}${counted(summary.failed, "failing puzzle")}`;
  }

  private rowFor(result: Result): HTMLElement {
    const { line, verdict, note, kind, puzzle } = result;
    const text = jsonLine({ kind, puzzle, ...rulesIn(result) });
    const onclick = (): void => {
      this.open({ text, note });
      byId("editor").focus();
    };
    const ariaLabel = `Open line ${line}`;
    const opener = kind && puzzle ? create("button", { onclick, ariaLabel }, "Open") : "";
    const why = reasonColumn(result) ?? result.differs?.join(" ").replace(/^/, "ambiguous in ");
    const remarks = [note, why].flatMap((remark) => (remark ? [create("div", {}, remark)] : []));
    const cells = [[String(line)], [verdict!], remarks, [opener]];
    return create("tr", {}, ...cells.map((children) => create("td", {}, ...children)));
  }

  private finish({ name, began, csv, summary, problem }: Run, ending: string): void {
    this.runner.cancel();
    hide("list-progress", "file");
    const records = summary?.records ?? 0;
    const done = `${counted(records, "puzzle")} in ${duration(performance.now() - began)}`;
    const outcome = summary?.failed ? `; ${grouped(summary.failed)} failing` : "; all unique";
    const isUnread = records === 0 && problem !== undefined;
    say("list-status", isUnread ? problem : `${name}: ${ending}${done}${records ? outcome : ""}`);
    const problems = [...(problem && !isUnread ? [problem] : []), ...(summary?.warnings ?? [])];
    byId("list-problems").replaceChildren(...problems.map((text) => create("li", {}, text)));

    const link = byId<HTMLAnchorElement>("download");
    URL.revokeObjectURL(link.href);
    link.href = URL.createObjectURL(new Blob(csv, { type: "text/csv" }));
    link.download = `${name.replace(/(\.\w+)?(\.gz)?$/, "")}-results.csv`;
    link.hidden = records === 0;
  }
}

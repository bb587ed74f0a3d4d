// The puzzle as text, both in its box and in the address.
import type { Puzzle } from "../puzzles/index.js";
import { byId, onClick, say } from "./dom.js";
import { type Entry, putInLink } from "./link.js";
import type { Reading } from "./messages.js";
import { puzzleOf } from "./puzzle-data.js";
import { readAsList, readOptionsFor } from "./read-as.js";
import { Runner } from "./runner.js";

const TYPING_PAUSE_MS = 120;

export interface SourceListener {
  open(puzzle: Puzzle, entry: Entry): void;
  refuse(reason: string): void;
  /** The text holds several records. */
  list(entry: Entry): void;
}

export class SourcePanel {
  private readonly runner = new Runner();
  private readonly box = byId<HTMLTextAreaElement>("text");
  private readonly readAs = readAsList("read-as");
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isInLink = false;

  constructor(private readonly listener: SourceListener) {
    const readSoon = (): void => {
      this.forgetReading();
      const entry = { text: this.box.value, readAs: this.readAs.value };
      this.timer = setTimeout(() => this.read(entry), TYPING_PAUSE_MS);
    };
    this.box.addEventListener("input", readSoon);
    this.readAs.addEventListener("change", readSoon);
    onClick("share", () => void this.share());
  }

  /** Reads a text, and opens its puzzle. */
  read(entry: Entry): void {
    this.forgetReading();
    this.fill(entry);
    let reading: Reading;
    this.runner.run(
      "read",
      { text: entry.text, options: readOptionsFor(entry.readAs) },
      {
        reply: (reply) => (reading = reply),
        end: (error) => this.take(entry, error === undefined ? reading : { reason: error }),
      },
    );
  }

  /** Follows the board. */
  show(entry: Entry): void {
    this.forgetReading();
    this.fill(entry);
    this.remark("");
    this.isInLink = putInLink(entry);
  }

  private take(entry: Entry, reading: Reading): void {
    if ("reason" in reading) {
      this.remark(reading.reason, true);
      return this.listener.refuse(reading.reason);
    }
    const { puzzle, note = entry.note, warnings, isList } = reading;
    this.listener.open(puzzleOf(puzzle), { ...entry, note });
    const several = "The first puzzle is on the board, and all are checked under “Check a list”.";
    this.remark([...warnings, ...(isList ? [several] : [])].join("\n"));
    if (isList) this.listener.list(entry);
  }

  private fill({ text, readAs = "" }: Entry): void {
    if (this.box.value !== text) this.box.value = text;
    this.readAs.value = readAs;
    if (this.readAs.selectedIndex < 0) this.readAs.selectedIndex = 0;
    say("shared");
  }

  private remark(text: string, isFault: boolean = false): void {
    this.box.ariaInvalid = String(isFault);
    say("text-remark", text);
  }

  private forgetReading(): void {
    clearTimeout(this.timer);
    this.runner.cancel();
  }

  private async share(): Promise<void> {
    if (!this.isInLink) return say("shared", "This text is too long for a link.");
    try {
      await navigator.clipboard.writeText(location.href);
      say("shared", "The link is copied.");
    } catch {
      say("shared", "Copy the link from the address bar; it holds the puzzle.");
    }
  }
}

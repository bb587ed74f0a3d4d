// The records that `--format input` copies must make one file, whatever they came from.
import { ensureString } from "ensure-string";
import { UsageError } from "../../core/errors.js";
import { columnsIn } from "../../run/feed.js";
import type { Output } from "../../run/task.js";

export class Copy {
  private first: { readonly file?: string; readonly form?: string } | undefined;
  private count = 0;

  /** @throws UsageError if its records would be misread after those before, as under another table's header. */
  admit({ origin, file }: Output): void {
    const { layout } = origin!.shard;
    const form = layout.form === "json" ? "json" : columnsIn(layout);
    this.first ??= { file, form };
    if (form === this.first.form) return;
    throw new UsageError(
      `${file} does not have the form and the columns of ${this.first.file}, so they cannot be written as one; use --format jsonl`,
    );
  }

  /** What stands for a record, unless that is the record itself. JSON's values make an array. */
  item(record: Uint8Array): string | undefined {
    if (this.first!.form !== "json") return undefined;
    return (this.count++ === 0 ? "[\n" : ",\n") + ensureString(record).trimEnd();
  }

  /** What follows the last record. */
  get end(): string {
    if (this.first?.form !== "json") return "";
    return this.count === 0 ? "[]\n" : "\n]\n";
  }
}

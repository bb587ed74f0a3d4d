// The records that `--format input` copies must make one file, whatever they came from.
import { ensureString } from "ensure-string";
import { UsageError } from "../../core/errors.js";
import { isProblem } from "../../read/forms/index.js";
import type { Layout, Settled } from "../../read/types.js";
import { columnsIn, firstLayout } from "../../run/feed.js";
import type { Output } from "../../run/task.js";
import type { ByteSource } from "../sources.js";

/** What a reader would settle from the first input, and take to hold for the rest. Undefined suits any. */
function traitsOf(layout: Layout, source: number): Record<string, unknown> {
  const { table, style, shape } = layout as Partial<Settled["csv"] & Settled["grid"]>;
  return {
    form: layout.form,
    columns: table && (columnsIn(layout) ?? table),
    "rows of its grids": style && { ...style, ruler: undefined },
    "kind or size of puzzle": shape && [shape.kind, shape.size, shape.board],
    "exact-cover problem": isProblem(layout) ? source : undefined,
  };
}

export class Copy {
  /** Each with the first file that had it. */
  private readonly traits = new Map<string, { value: string; file?: string }>();
  private isJson = false;
  private count = 0;

  /** Looks at the start of each file, so that most refusals come before any work. @throws UsageError */
  async foresee(inputs: readonly ByteSource[]): Promise<void> {
    for (const [source, input] of inputs.entries()) {
      const layout = inputs.length > 1 && input.isRepeatable && (await firstLayout(input));
      if (layout) this.compare(layout, source, input.file);
    }
  }

  /** @throws UsageError if its records would be misread beside the others, as under another table's header. */
  admit({ origin, file }: Output): void {
    if (origin) this.compare(origin.shard.layout, origin.source, file);
  }

  private compare(layout: Layout, source: number, file: string | undefined): void {
    this.isJson = layout.form === "json";
    for (const [name, trait] of Object.entries(traitsOf(layout, source))) {
      if (trait === undefined) continue;
      const value = JSON.stringify(trait);
      const first = this.traits.get(name) ?? { value, file };
      this.traits.set(name, first);
      if (value === first.value) continue;
      throw new UsageError(
        `${file} differs from ${first.file} in the ${name}, so --format input cannot make one file of them; use --format jsonl`,
      );
    }
  }

  /** What stands for a record, unless that is the record itself. JSON's values make an array. */
  item(record: Uint8Array): string | undefined {
    if (!this.isJson) return undefined;
    return (this.count++ === 0 ? "[\n" : ",\n") + ensureString(record).trimEnd();
  }

  /** What follows the last record. */
  get end(): string {
    if (!this.isJson) return "";
    return this.count === 0 ? "[]\n" : "\n]\n";
  }
}

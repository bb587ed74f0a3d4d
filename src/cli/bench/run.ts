import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { UsageError } from "../../core/errors.js";
import { packagePath } from "../../node/package.js";
import type { Sink } from "../../node/sink.js";
import { fileSource } from "../../node/sources.js";
import { asText } from "../../write/tables.js";
import { openOutput } from "../destination.js";
import { EXIT, interruption, raiseExitStatus } from "../exit.js";
import { openInputs } from "../inputs.js";
import { showProgress, tellEach, warn } from "../messages.js";
import { compared, readBaseline } from "./baseline.js";
import { distributionChart, speedChart } from "./charts.js";
import { WRITERS } from "./formats.js";
import { measure } from "./measure.js";
import { isTimed, type Report } from "./rows.js";
import { distributionSections, solverSection } from "./sections.js";
import { type BenchFlags, settingsOf } from "./settings.js";
import { Workload } from "./workload.js";

const BUNDLED = ["corpus/named.txt", "corpus/sudoku.txt", "corpus/str8ts.txt"];
const PARTS_PER_WRITE = 4096;

async function writeAll(sink: Sink, parts: Iterable<string>): Promise<void> {
  const held: string[] = [];
  const flush = (): Promise<void> | void => sink.write(Buffer.from(held.splice(0).join("")));
  for (const part of parts) if (held.push(part) === PARTS_PER_WRITE) await flush();
  await flush();
}

export async function bench(files: readonly string[], flags: BenchFlags): Promise<void> {
  const settings = settingsOf(flags);
  const { output, force, quiet } = flags;
  const sources = openInputs(files.length > 0 ? files : BUNDLED.map(packagePath), flags);
  const earlier = flags.baseline === undefined ? undefined : fileSource(flags.baseline, {});
  const baseline = earlier && (await readBaseline(earlier));
  const inputs = earlier ? [...sources, earlier] : sources;
  if (flags.chart && output && resolve(flags.chart) === resolve(output))
    throw new UsageError("-o and --chart name one file");
  const sink = await openOutput(flags, { inputs });
  const chart =
    flags.chart === undefined
      ? undefined
      : await openOutput({ output: flags.chart, force }, { inputs, isDocument: true });
  const signal = interruption();
  const folder = mkdtempSync(join(tmpdir(), "coverdance-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

  const writer = WRITERS[settings.format];
  const reports: Report[] = [];
  try {
    for (const [index, source] of sources.entries()) {
      const title = files.length > 0 ? source.title : BUNDLED[index];
      const announce = (doing: string): void =>
        showProgress(process.stderr.isTTY && !quiet ? `${doing}: ${title}` : "");
      const workload = await Workload.load(source, title, settings);
      const measured = await measure({ workload, settings, signal, announce }, folder);
      const report = baseline ? compared(measured, baseline) : measured;
      showProgress("");
      reports.push(report);
      await writeAll(sink, writer.report(report, settings, index === 0));
      if (settings.format === "csv" && settings.each && !quiet) {
        const summary = [solverSection(report, settings), ...distributionSections(report)];
        tellEach(summary.map(asText).join("\n").trimEnd().split("\n"));
      }
      if (![report.solvers, ...report.alone].every((rows) => rows.every(isTimed)))
        raiseExitStatus(EXIT.findings);
    }
  } catch (error) {
    showProgress("");
    if (!signal.aborted) throw error;
  }
  if (writer.end && reports.length > 0)
    await writeAll(sink, [writer.end(reports.at(-1)!, settings)]);
  sink.close();
  const picture = chart && (settings.each ? distributionChart : speedChart)(reports);
  if (picture) await chart.write(Buffer.from(picture));
  else if (chart && !signal.aborted)
    warn(`nothing finished, so there is no chart for ${flags.chart}`);
  chart?.close();
}

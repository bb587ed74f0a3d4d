import { setMaxListeners } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { UsageError } from "../../core/errors.js";
import { VERSION } from "../../core/version.js";
import { availableCores } from "../../node/cores.js";
import { packagePath } from "../../node/package.js";
import { barChart } from "../../write/chart.js";
import { jsonLine } from "../../write/escape.js";
import { figure } from "../../write/wording.js";
import { openOutput } from "../destination.js";
import { EXIT, interruption, raiseExitStatus } from "../exit.js";
import { openInputs } from "../inputs.js";
import { showProgress } from "../messages.js";
import { Benchmark, type Measurement, type Timing } from "./measure.js";
import { type BenchFlags, type Settings, settingsOf } from "./settings.js";
import { fileHeading, puzzleTable, solverLine } from "./table.js";
import { loadWorkload, type Workload } from "./workload.js";

const BUNDLED = ["corpus/named.txt", "corpus/sudoku.txt", "corpus/str8ts.txt"];
/** A list this short also gets a time for each puzzle. */
const SHORT_LIST = 20;

function context({ seed, limit }: Settings): object {
  const { platform, arch, versions } = process;
  const machine = { cpu: cpus()[0]?.model, cores: availableCores(), platform, arch };
  return {
    seed,
    limit,
    machine,
    versions: { coverdance: VERSION, node: versions.node, v8: versions.v8 },
  };
}

/** Yields each group of rows as it is measured, with its text. */
async function* measure(
  workload: Workload,
  benchmark: Benchmark,
  settings: Settings,
  announce: (solver: string) => void,
): AsyncGenerator<[Measurement[], string]> {
  let isFirst = true;
  for (const engine of settings.engines) {
    for (const threads of settings.threads) {
      announce(engine);
      const row = await benchmark.engine(engine, threads);
      yield [[row], (isFirst ? fileHeading(row) : "") + solverLine(row)];
      isFirst = false;
    }
  }
  for (const { name, command } of settings.peers) {
    announce(name);
    const row = await benchmark.peer(name, command);
    yield [[row], solverLine(row)];
  }
  const { records } = workload;
  // Timing a full count alone would take many times as long as the rest.
  if (records.length < 2 || records.length > SHORT_LIST || settings.limit === undefined) return;
  announce("each puzzle");
  const rowsByPuzzle: Timing[][] = [];
  for (const record of records) {
    const rows: Timing[] = [];
    for (const engine of settings.engines) rows.push(await benchmark.puzzle(record, engine));
    rowsByPuzzle.push(rows);
  }
  yield [rowsByPuzzle.flat(), puzzleTable(rowsByPuzzle)];
}

function chartOf(rows: readonly Timing[]): string {
  const groups = [...new Set(rows.map(({ file }) => file))].map((title) => ({
    title,
    bars: rows
      .filter(({ file, line }) => file === title && line === undefined)
      .map(({ solver, threads, puzzlesPerSecond }) => ({
        label: threads ? `${solver}, ${threads} ${threads === 1 ? "thread" : "threads"}` : solver,
        value: puzzlesPerSecond,
        text: figure(puzzlesPerSecond),
        isOurs: threads !== undefined,
      })),
  }));
  return barChart("Puzzles a second", groups);
}

export async function bench(files: readonly string[], flags: BenchFlags): Promise<void> {
  const settings = settingsOf(flags);
  const sources = openInputs(files.length > 0 ? files : BUNDLED.map(packagePath), flags);
  const { output = "", force } = flags;
  if (!flags.format && /\.(csv|json)$/i.test(output))
    throw new UsageError(
      `${output}: the figures are text or JSON Lines; name a .txt or .jsonl file, or give --format`,
    );
  if (flags.chart && output && resolve(flags.chart) === resolve(output))
    throw new UsageError("-o and --chart name one file");
  const asJson = flags.format ? flags.format === "jsonl" : /\.(jsonl|ndjson)$/i.test(output);
  const sink = await openOutput(flags, { inputs: sources });
  const chart =
    flags.chart === undefined
      ? undefined
      : await openOutput({ output: flags.chart, force }, { inputs: sources, isDocument: true });
  const signal = interruption();
  // tinybench leaves a listener behind for each row.
  setMaxListeners(0, signal);
  const folder = mkdtempSync(join(tmpdir(), "coverdance-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

  const all: Measurement[] = [];
  try {
    for (const [index, source] of sources.entries()) {
      const title = files.length > 0 ? source.title : BUNDLED[index];
      const workload = await loadWorkload(source, title, settings);
      const announce = (solver: string): void =>
        showProgress(process.stderr.isTTY && !flags.quiet ? `timing ${solver} on ${title}` : "");
      if (index > 0 && !asJson) await sink.write(Buffer.from("\n"));
      for await (const [rows, text] of measure(
        workload,
        new Benchmark(workload, settings, folder, signal),
        settings,
        announce,
      )) {
        showProgress("");
        all.push(...rows);
        const json = rows.map((row) => `${jsonLine({ ...row, ...context(settings) })}\n`);
        await sink.write(Buffer.from(asJson ? json.join("") : text));
      }
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  sink.close();
  const timings = all.filter((row): row is Timing => !("wrong" in row));
  if (timings.length > 0) await chart?.write(Buffer.from(chartOf(timings)));
  chart?.close();
  if (timings.length < all.length) raiseExitStatus(EXIT.findings);
}

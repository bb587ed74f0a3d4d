// Throughput: every engine, thread count and peer on a whole list.
import { join } from "node:path";
import { EngineError } from "../../core/errors.js";
import { LocalExecutor } from "../../node/local.js";
import type { Referee } from "./counts.js";
import { type Contender, race } from "./race.js";
import { isTimed, type SolverRow } from "./rows.js";
import { inProcess, ownProcess, type Trial, wholeProcess } from "./solvers.js";

/** With peers, we too are timed as a whole process, so that the two compare. */
export async function timeBatch(
  trial: Trial,
  referee: Referee,
  folder: string,
  beforeRound: (round: number) => Promise<void>,
): Promise<SolverRow[]> {
  const { workload, settings, signal, announce } = trial;
  const { title: file, entries, problem } = workload;
  const { peers, timeoutMs } = settings;
  const isWhole = peers.length > 0;
  // A process takes one problem.
  const rules = isWhole && problem ? { ...settings, repeat: 1 } : settings;
  const common = { wholeProcess: isWhole, puzzles: entries.length * (rules.repeat ?? 1) };
  const rows: SolverRow[] = [];
  const contenders = new Map<SolverRow, Contender>();
  const nextPath = (): string => join(folder, `${rows.length}-${workload.name}`);
  const shared = {
    wholeProcess: isWhole,
    length: entries.length,
    faultIn: referee.faultIn.bind(referee),
  };
  const enter = (row: SolverRow, own: Pick<Contender, "solve"> & Partial<Contender>): void => {
    rows.push(row);
    if (!row.timedOut) contenders.set(row, { ...shared, mostCopies: workload.mostCopies, ...own });
  };

  const executors = settings.threads.map((threads) => new LocalExecutor(threads, Infinity));
  announce("warming up");
  try {
    for (const engine of settings.engines) {
      for (const [index, threads] of settings.threads.entries()) {
        const solve = inProcess(trial, engine, executors[index]);
        const { ms, output, nodes, isTimedOut } = await solve(rules.repeat ?? 1);
        if (!isTimedOut && !referee.knowsCounts) await referee.learn(output, signal);
        const outcome = isTimedOut ? { timedOut: isTimedOut } : { nodes };
        const row = { file, solver: engine, threads, ...common, ...outcome };
        const own = isWhole
          ? { solve: ownProcess(trial, engine, threads, nextPath()) }
          : { solve, firstMs: ms };
        enter(row, { ...own, isThreaded: threads > 1 });
      }
    }
    for (const { name, command } of peers) {
      const unchecked = referee.knowsCounts ? undefined : true;
      const row: SolverRow = { file, solver: name, ...common, unchecked };
      enter(row, { solve: wholeProcess(trial, command, nextPath(), timeoutMs), timeoutMs });
    }
    const results = await race([...contenders.values()], rules, beforeRound);
    for (const row of contenders.keys()) Object.assign(row, results.shift());
  } finally {
    await Promise.all(executors.map((executor) => executor.close()));
  }

  const wrong = rows.find((row) => row.threads && row.wrong);
  if (wrong) throw new EngineError(`${file}: ${wrong.solver} is wrong: ${wrong.wrong}`);
  const first = rows.find(isTimed);
  return rows.map((row) => (isTimed(row) ? { ...row, ratio: row.ms / first!.ms } : row));
}

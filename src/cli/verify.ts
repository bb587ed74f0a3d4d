// Nothing that this file imports searches or runs an engine.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../core/errors.js";
import { oneOf, type OptionsOf } from "../core/options.js";
import { standardOutput } from "../node/sink.js";
import { causeOf } from "../node/system-error.js";
import { ProofError, shownFields } from "../proof/header.js";
import { type Ruling, verifyProof } from "../proof/verify.js";
import { jsonLine } from "../write/escape.js";
import { puzzleColumn, textRow } from "../write/text.js";
import { counted, duration, grouped } from "../write/wording.js";
import { EXIT, raiseExitStatus } from "./exit.js";
import { quietOption, type Subcommand } from "./flags.js";
import { tell, warn } from "./messages.js";

const VERIFY_OPTIONS = {
  format: oneOf("format", ["text", "jsonl"], "default: text"),
  quiet: quietOption("no summary"),
};

type VerifyFlags = OptionsOf<typeof VERIFY_OPTIONS>;

const EXTENSION = /\.(cnf|drat)$/;
/** Well above what `prove` writes, and below the longest string that Node can hold. */
const MAX_FILE_BYTES = 400_000_000;

/** A record that got no proof leaves a gap, and so does a proof that was lost. */
function warnOfGaps(folder: string, stems: readonly string[]): void {
  const numbers = stems.filter((stem) => /^[1-9]\d*$/.test(stem)).map(Number);
  const first = numbers.findIndex((number, i) => number !== i + 1) + 1;
  if (first === 0) return;
  const others = numbers.at(-1)! - numbers.length - 1;
  const more = others > 0 ? ` and ${counted(others, "other")}` : "";
  warn(`${folder} has no proof for record ${first}${more}`);
}

/** The paths of the proofs, without their extensions. Either file of a pair is enough to list it. */
function proofsAt(path: string): string[] {
  let names: string[] | undefined;
  try {
    names = statSync(path).isDirectory() ? readdirSync(path) : undefined;
  } catch (error) {
    throw new InputError(`${path}: ${causeOf(error)}`);
  }
  if (!names) {
    if (EXTENSION.test(path)) return [path.replace(EXTENSION, "")];
    throw new InputError(`${path}: this is not a proof; name the folder that prove -o wrote`);
  }
  const files = names.filter((name) => EXTENSION.test(name));
  const stems = [...new Set(files.map((name) => name.replace(EXTENSION, "")))];
  if (stems.length === 0) throw new InputError(`${path}: no proof found`);
  stems.sort().sort((a, b) => a.length - b.length);
  warnOfGaps(path, stems);
  return stems.map((stem) => join(path, stem));
}

function readText(path: string): string {
  try {
    const stats = statSync(path);
    if (stats.isFile() && stats.size <= MAX_FILE_BYTES) return readFileSync(path, "utf8");
  } catch (error) {
    throw new ProofError(causeOf(error));
  }
  throw new ProofError(`it is not a file of at most ${MAX_FILE_BYTES / 1e6} MB`);
}

function rulingLine(stem: string, { puzzle, claim, fault }: Ruling, flags: VerifyFlags): string {
  const file = `${stem}.cnf`;
  const fields = puzzle ? shownFields(puzzle) : {};
  const reason = fault && `${stem}.${fault.part}: ${fault.reason}`;
  if (flags.format === "jsonl") {
    const record = { file, ...fields, claim, verified: !fault, reason };
    return `${jsonLine(record)}\n`;
  }
  return textRow([fault ? "failed" : "verified", file, puzzleColumn(fields), claim, reason]);
}

async function verify(paths: readonly string[], flags: VerifyFlags): Promise<void> {
  const began = performance.now();
  const stems = paths.flatMap(proofsAt);
  const sink = standardOutput();
  let failed = 0;
  for (const stem of stems) {
    const ruling = verifyProof((part) => readText(`${stem}.${part}`));
    if (ruling.fault) failed++;
    await sink.write(Buffer.from(rulingLine(stem, ruling, flags)));
  }
  if (failed > 0) raiseExitStatus(EXIT.findings);
  if (flags.quiet) return;
  const tally = `${grouped(stems.length - failed)} verified${failed ? `, ${grouped(failed)} failed` : ""}`;
  tell(`${counted(stems.length, "proof")} in ${duration(performance.now() - began)}: ${tally}`);
}

export const subcommand: Subcommand<VerifyFlags> = {
  summary: "check the proofs that prove wrote, with no engine",
  examples: ["verify proofs", "verify proofs/7.cnf --format jsonl"],
  argument: ["<paths...>", "folders of proofs, or single .cnf files"],
  options: VERIFY_OPTIONS,
  run: verify,
};

// What `--queue` and `worker` share. It is loaded only when one of them is used.
import { type Address, parseAddress } from "../cluster/address.js";
import { ClusterExecutor, type Voice } from "../cluster/executor.js";
import { threadCount } from "../node/local.js";
import { interruption } from "./exit.js";
import type { RunFlags } from "./flags.js";
import { tell, warn } from "./messages.js";

function addressOf({ queue = "" }: RunFlags): Address {
  return parseAddress(queue, process.env.COVERDANCE_QUEUE_PASSWORD);
}

function voiceOf({ quiet }: RunFlags): Voice {
  return { warn, inform: quiet ? () => {} : tell };
}

export function openCluster(flags: RunFlags): Promise<ClusterExecutor> {
  return ClusterExecutor.open(addressOf(flags), voiceOf(flags));
}

export async function runWorker(flags: RunFlags): Promise<void> {
  const { serveQueue } = await import("../cluster/worker.js");
  await serveQueue(addressOf(flags), threadCount(flags.threads), voiceOf(flags), interruption());
}

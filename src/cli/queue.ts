// What `--queue` and `worker` share. It is loaded only when one of them is used.
import { type Address, parseAddress } from "../cluster/address.js";
import type { Log } from "../cluster/connection.js";
import { ClusterExecutor } from "../cluster/executor.js";
import { serveQueue } from "../cluster/worker.js";
import { threadCount } from "../node/local.js";
import { interruption } from "./exit.js";
import type { RunFlags } from "./flags.js";
import { tell, warn } from "./messages.js";

function addressOf({ queue = "" }: RunFlags): Address {
  return parseAddress(queue, process.env.COVERDANCE_QUEUE_PASSWORD);
}

function logOf({ quiet }: RunFlags): Log {
  return { warn, inform: quiet ? () => {} : tell };
}

export function openCluster(flags: RunFlags): Promise<ClusterExecutor> {
  return ClusterExecutor.open(addressOf(flags), logOf(flags));
}

export function runWorker(flags: RunFlags): Promise<void> {
  return serveQueue(addressOf(flags), threadCount(flags.threads), logOf(flags), interruption());
}

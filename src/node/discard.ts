/** A smaller buffer is not worth a call, and may be Node's shared pool. */
const LEAST_BYTES = 65_536;

let nowhere: MessagePort | undefined;

/**
 * Frees a large buffer now, by sending it to a closed port. The collector would let tens of MiB of
 * them pile up in every thread. Nothing may use the bytes afterwards.
 */
export function discard({ buffer, length }: Uint8Array): void {
  if (length < LEAST_BYTES || length !== buffer.byteLength) return;
  if (nowhere === undefined) {
    nowhere = new MessageChannel().port1;
    nowhere.close();
  }
  nowhere.postMessage(undefined, [buffer as ArrayBuffer]);
}

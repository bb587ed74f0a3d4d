// Preloaded, it stops a resumable run part-way, with no race against the solver. STOP holds, as JSON:
//
//   signal            what the run sends to itself
//   bytes             it waits for a state that vouches for more output than this,
//   engine, nodes     or for one in which that engine has searched more nodes than this
//   skip              and then lets this many halves of a write, and renames, go by
require("./stepped-clock.cjs");
const fs = require("node:fs");
const { isMainThread } = require("node:worker_threads");

const { signal, bytes = Infinity, engine, nodes, skip = 0 } = JSON.parse(process.env.STOP);
const { setTimeout } = globalThis;
const { renameSync, writeSync } = fs;
/** How many more moments may pass. It is endless until the awaited state is saved. */
let left = Infinity;

function isAwaited({ output, checkpoint }) {
  const pass = checkpoint?.position.open?.progress.search?.pass;
  return output.bytes > bytes || (pass && pass.engine === engine && pass.nodes > nodes);
}

function moment() {
  if (left-- === 0) process.kill(process.pid, signal);
}

/** A kill may come between the halves. */
function writeInHalves(descriptor, data, offset = 0, length = data.length - offset, at = null) {
  const half = writeSync(descriptor, data, offset, length >> 1, at);
  moment();
  return (
    half + writeSync(descriptor, data, offset + half, length - half, at === null ? at : at + half)
  );
}

if (isMainThread) {
  // Until the signal, a save is due at once.
  globalThis.setTimeout = (callback, ms) => {
    if (left < 0) return setTimeout(callback, ms);
    setImmediate(() => callback());
    return setTimeout(() => {}, 0);
  };

  // A save waits for no disk, so the search cannot run ahead of it.
  fs.fdatasync = (_, done) => done(null);
  fs.promises.open = async () => ({ sync: async () => {}, close: async () => {} });

  fs.writeSync = writeInHalves;
  fs.writeFileSync = (path, text) => {
    const descriptor = fs.openSync(path, "w");
    writeInHalves(descriptor, Buffer.from(text));
    fs.closeSync(descriptor);
  };
  fs.renameSync = (draft, path) => {
    renameSync(draft, path);
    if (left === Infinity && isAwaited(JSON.parse(fs.readFileSync(path, "utf8")).state))
      left = skip;
    moment();
  };
}

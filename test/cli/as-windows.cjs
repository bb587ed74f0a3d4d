// Preloaded, it gives the command what Windows would: a console, and file ids that are too close
// together for doubles to tell apart.
const fs = require("node:fs");
const tty = require("node:tty");

Object.defineProperty(process, "platform", { value: "win32" });
tty.isatty = (descriptor) => descriptor === 0;

const ids = new Map();
for (const name of ["statSync", "fstatSync"]) {
  const stat = fs[name];
  fs[name] = (...args) => {
    const stats = stat(...args);
    if (!stats) return stats;
    const key = String(stats.ino);
    if (!ids.has(key)) ids.set(key, 2n ** 62n + BigInt(ids.size));
    stats.ino = typeof stats.ino === "bigint" ? ids.get(key) : Number(ids.get(key));
    return stats;
  };
}

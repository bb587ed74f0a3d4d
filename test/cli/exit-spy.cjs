// Reports any call of process.exit(). With KEEP_OPEN, the process cannot end without one.
const { writeSync } = require("node:fs");

const exit = process.exit.bind(process);
process.exit = () => {
  writeSync(2, "forced to exit");
  exit();
};
if (process.env.KEEP_OPEN) setInterval(() => {}, 1000);

// Preloaded, it makes standard output a terminal.
require("node:tty").isatty = (descriptor) => descriptor === 1;

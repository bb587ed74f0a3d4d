import { start } from "./command.js";

/** The built command, serving on a free port. */
export async function servePlayground() {
  const { child, seen, ended } = start(["playground", "--port", "0"]);
  let printed = "";
  child.stdout.on("data", (text) => (printed += text));
  await seen("stdout", /\n/);
  const stop = () => {
    child.kill("SIGINT");
    return ended;
  };
  return { url: new URL(printed.trim()), stop };
}

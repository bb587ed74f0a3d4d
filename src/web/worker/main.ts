import { messageOf } from "../../core/errors.js";
import type { Ask, Errand, Handler, Message } from "../messages.js";
import { analyse } from "./analyse.js";
import { hint } from "./hint.js";
import { list } from "./list.js";
import { make } from "./make.js";
import { read } from "./read.js";

const HANDLERS: { [E in Errand]: Handler<E> } = { read, analyse, hint, make, list };

async function serve<E extends Errand>(errand: E, ask: Ask<E>): Promise<void> {
  const send = (message: Message<E>): void => postMessage(message);
  try {
    for await (const reply of HANDLERS[errand](ask)) send({ type: "reply", reply });
    send({ type: "end" });
  } catch (error) {
    send({ type: "end", error: messageOf(error) });
  }
}

addEventListener("message", ({ data }) => void serve(data.errand, data.ask));

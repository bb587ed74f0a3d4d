import { serve } from "./serve.js";

addEventListener(
  "message",
  ({ data }) => void serve(data.job, data.ask, (message) => postMessage(message)),
);

export type { SearchStatus, Status } from "./node/status.js";
export { type Corpus, stream, type StreamOptions } from "./node/stream.js";

export type { SearchStatus, Status } from "./node/status.js";
export { type Corpus, stream, type StreamOptions } from "./node/stream.js";
export type { RecordPlace } from "./commands/audit.js";
export { audit, type AuditOptions, type AuditResult } from "./node/audit/index.js";
export type { AuditSummary } from "./node/audit/summary.js";

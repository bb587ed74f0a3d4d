import { chunksOf } from "../../library/batch.js";
import { cutShards } from "../../read/shards.js";
import type { Source } from "../../run/feed.js";
import type { ListFile } from "../jobs.js";
import { readOptionsFor } from "../model/read-as.js";

export function sourceOf({ file, readAs }: ListFile): Source {
  const { name } = file as Partial<File>;
  const open: Source["open"] = () => cutShards(chunksOf(file), name, readOptionsFor(readAs));
  return { file: name, title: name ?? "the text", open };
}

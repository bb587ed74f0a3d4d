// The built browser page: serving it, and copying it out.
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { extname, join } from "node:path";
import { UsageError } from "../core/errors.js";
import { Folder } from "./output/folder.js";
import { packagePath } from "./package.js";
import { causeOf, codeOf } from "./system-error.js";

export const LOOPBACK = "127.0.0.1";
const INDEX = "index.html";
const SIGNATURE = '<meta name="generator" content="coverdance"';

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** The rest of the policy is in the page itself, so that it holds on any host. */
const HEADERS = {
  "Cache-Control": "no-cache",
  "Content-Security-Policy": "frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
};

/** Each file's bytes, by its name. */
export type PageFiles = ReadonlyMap<string, Uint8Array>;

export function loadPage(): PageFiles {
  const folder = packagePath("dist/playground");
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

/** Serves from memory, so that no request can name a file on the disk. */
export function servePage(page: PageFiles, port: number): Promise<Server> {
  const server = createServer(({ method, url = "" }, response) => {
    const send = (status: number, type: string, body: string | Uint8Array): void => {
      response
        .writeHead(status, { ...HEADERS, "Content-Type": `${type}; charset=utf-8` })
        .end(body);
    };
    if (method !== "GET" && method !== "HEAD") {
      response.setHeader("Allow", "GET, HEAD");
      return send(405, "text/plain", "Method not allowed\n");
    }
    const name = url.split("?")[0].slice(1) || INDEX;
    const bytes = page.get(name);
    if (bytes) send(200, TYPES[extname(name)] ?? "text/plain", bytes);
    else send(404, "text/plain", "Not found\n");
  });
  return new Promise((resolve, reject) => {
    server.once("error", (error) => {
      const cause = codeOf(error) === "EADDRINUSE" ? "it is in use" : causeOf(error);
      const cure = "choose another with --port, or any free one with --port 0";
      reject(new UsageError(`cannot serve on port ${port}: ${cause}; ${cure}`));
    });
    server.listen(port, LOOPBACK, () => resolve(server));
  });
}

/** @throws UsageError, with nothing written, if the folder has files that are not this page's. */
export async function copyPage(page: PageFiles, path: string): Promise<void> {
  const contents = {
    owns: (name: string) => page.has(name),
    witness: () => INDEX,
    isSigned: (start: string) => start.includes(SIGNATURE),
  };
  const folder = await Folder.open(path, contents, { inputs: [] });
  for (const name of new Set([INDEX, ...page.keys()])) await folder.write(name, page.get(name)!);
}

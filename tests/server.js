// A static host for the tests and benchmarks. It serves a folder from a sub-path, as a school's site would.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));
const PREFIX = "/class/quay-lui/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

/** Returns a host whose `folder` can be swapped, and whose `refuses(path)` can make requests fail. */
export async function serve(folder = DIST, { gzip = false } = {}) {
  const host = { folder, refuses: () => false };
  const packed = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(PREFIX.length) || "index.html";
    const path = join(host.folder, name);
    const body = pathname.startsWith(PREFIX) && !host.refuses(name) && (await readFile(path).catch(() => null));
    if (!body) {
      return response.writeHead(404).end();
    }
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    if (gzip && !name.endsWith(".woff2")) {
      packed.set(path, packed.get(path) ?? gzipSync(body, { level: 9 }));
      return response.setHeader("Content-Encoding", "gzip").end(packed.get(path));
    }
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  host.url = `http://127.0.0.1:${server.address().port}${PREFIX}`;
  host.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return host;
}

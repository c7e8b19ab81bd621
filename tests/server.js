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

/**
 * Returns a host that a test can change while it runs:
 * - `folder` is what it serves;
 * - `refuses(file)` makes it answer 404;
 * - `drops(file)` makes it close the connection, as a lost network would;
 * - `answers(path)` may give a status and headers to send in place of the file. The site's folder has the path "".
 */
export async function serve(folder = DIST, { gzip = false } = {}) {
  const host = { folder, refuses: () => false, drops: () => false, answers: () => null };
  const packed = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(PREFIX.length) || "index.html";
    if (host.drops(name)) {
      return request.socket.destroy();
    }
    const answer = host.answers(pathname.slice(PREFIX.length));
    if (answer) {
      return response.writeHead(answer.status, answer.headers).end();
    }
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

// First visits on a cheap phone: 1.6 Mbit/s, 150 ms a round trip, and the CPU slowed 4×.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../tests/server.js";
import { ANSWERED, table } from "./harness.js";

const PAGES = { Queens: "queens?lang=vi", Sudoku: "sudoku?lang=vi" };

async function visit(bench, link) {
  const page = await bench.page(undefined, { viewport: { width: 390, height: 800 } });
  const files = new Set();
  page
    .context()
    .on("request", (request) => files.add(request.url().slice(bench.url.length).split(/[?#]/)[0] || "index.html"));
  const browser = await page.context().newCDPSession(page);
  await browser.send("Network.enable");
  await browser.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 93_750,
  });
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(`${bench.url}#/${link}`, { waitUntil: "commit" });
  const since = (selector) => page.evaluate((selector) => until(selector).then(() => performance.now()), selector);
  const [board, verdict] = [await since("[data-testid=board]"), await since(ANSWERED)];
  const drawn = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
  const moves = [];
  for (const square of ["r1c1", "r2c5", "r3c8", "r4c4", "r4c4", "r4c2"]) {
    moves.push(await page.timeClick(`cell-${square}`, ANSWERED));
  }
  const kilobytes = [...files].reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(DIST, file)), { level: 9 }).length / 1000,
    0,
  );
  await page.close();
  return [kilobytes, drawn, board, verdict, Math.max(...moves)];
}

export async function load(bench) {
  const rows = [];
  for (const [name, link] of Object.entries(PAGES)) {
    rows.push([name, ...(await visit(bench, link))]);
  }
  table(
    "A first visit on a slow phone",
    ["Page", "KB gzipped", "First drawn, ms", "Board, ms", "First verdict, ms", "Slowest tap, ms"],
    rows,
  );
}

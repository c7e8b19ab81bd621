// One Chromium, the release build, and ways to time a page from inside it.

import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { DIST, serve } from "../tests/server.js";

export { seeded } from "../tests/random.js";

const { chromium } = createRequire(new URL("../tests/", import.meta.url))("@playwright/test");
export const BUILT = fileURLToPath(new URL("../target/bench/", import.meta.url));
export const MARATHON = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

/** Put into every page. A condition is a selector that must match. */
function helpers(cores) {
  if (cores) {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
  }
  window.hook = (name) => document.querySelector(`[data-testid="${name}"]`);
  window.until = (selector) =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`${location.hash.slice(0, 40)} never showed ${selector}`)), 60_000);
      const observer = new MutationObserver(check);
      function check() {
        if (document.querySelector(selector)) {
          observer.disconnect();
          resolve();
        }
      }
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      check();
    });
  window.timed = async (act, selector) => {
    const start = performance.now();
    act();
    await new Promise((next) => setTimeout(next));
    await until(selector);
    return performance.now() - start;
  };
}

export const is = (name, value) => `[data-testid="${name}"][data-value="${value}"]`;
export const ANSWERED = '[data-testid="verdict"]:not([data-value="checking"])';

export async function launch(corpus) {
  const host = await serve(DIST, { gzip: true });
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  console.log(`Chromium ${browser.version()}`);
  return {
    corpus,
    url: host.url,
    /** A page in a new profile; `link` may be left out. */
    async page(link, { cores, viewport = { width: 1440, height: 900 } } = {}) {
      const page = await browser.newPage({ viewport, locale: "en", serviceWorkers: "block" });
      page.setDefaultTimeout(30_000);
      await page.addInitScript(helpers, cores);
      page.timeClick = (name, selector) =>
        page.evaluate(([name, selector]) => timed(() => hook(name).click(), selector), [name, selector]);
      page.timeLink = (link, selector) =>
        page.evaluate(
          async ([link, selector]) => {
            const start = performance.now();
            await new Promise((followed) => {
              addEventListener("hashchange", followed, { once: true });
              location.hash = `#/${link}`;
            });
            await until(selector);
            return performance.now() - start;
          },
          [link, selector],
        );
      /** Megabytes of Wasm memory: the page's, and the largest worker's. */
      page.megabytes = async () => {
        const inWorker = (worker) => worker.evaluate("ready.then((wasm) => wasm.memory.buffer.byteLength)");
        const inPage = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
        return [inPage, Math.max(0, ...(await Promise.all(page.workers().map(inWorker))))].map(
          (bytes) => bytes / 2 ** 20,
        );
      };
      await page.addInitScript(() => {
        const instantiate = WebAssembly.instantiateStreaming;
        WebAssembly.instantiateStreaming = async (...source) => {
          const made = await instantiate(...source);
          window.wasmMemory = made.instance.exports.memory;
          return made;
        };
      });
      if (link !== undefined) {
        await page.goto(`${host.url}#/${link}`);
        await page.waitForTimeout(700);
      }
      return page;
    },
    async close() {
      await browser.close();
      host.close();
    },
  };
}

/**
 * The median time of each measurement. They take turns, so that noise falls on all alike, and each
 * is repeated seven times or until it has used six seconds.
 */
export async function medians(measures) {
  const times = measures.map(() => []);
  for (let round = 0; round < 7; round++) {
    for (const [index, measure] of measures.entries()) {
      if (times[index].reduce((sum, time) => sum + time, 0) < 6000) {
        times[index].push(await measure());
      }
    }
  }
  return times.map((all) => all.toSorted((a, b) => a - b)[(all.length - 1) >> 1]);
}

export function table(title, header, rows) {
  const cell = (value) =>
    typeof value === "number" ? value.toLocaleString("en", { maximumSignificantDigits: 3 }) : value;
  console.log(`\n### ${title}\n`);
  for (const row of [header, header.map(() => "---"), ...rows]) {
    console.log(`| ${row.map(cell).join(" | ")} |`);
  }
}

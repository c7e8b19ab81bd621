// The 691,752,850-step Sudoku in Watch: to its end, seeking, memory and frames.

import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { BUILT, is, MARATHON, medians, seeded, table } from "./harness.js";

const LINK = `sudoku?grid=${MARATHON}&mode=watch`;

/** Frames a second and the longest task over two seconds of play. */
async function frames(page, speed) {
  await page.getByLabel("Speed").selectOption({ label: speed });
  return page.evaluate(async () => {
    const tasks = [0];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)));
    observer.observe({ type: "longtask" });
    hook("play").click();
    const start = await new Promise(requestAnimationFrame);
    let [now, count] = [start, 0];
    for (; now - start < 2000; count++) {
      now = await new Promise(requestAnimationFrame);
    }
    if (hook("run").dataset.value === "playing") {
      hook("play").click();
    }
    observer.disconnect();
    return [(1000 * count) / (now - start), Math.max(...tasks) || "none"];
  });
}

function textbook() {
  const start = performance.now();
  assert.equal(`${execFileSync(`${BUILT}textbook`, [MARATHON])}`, "69175316\n");
  return performance.now() - start;
}

/** From the Sudoku page to the last step, by a link to it or by playing flat out. */
async function reachEnd(bench, isPlayed) {
  const page = await bench.page(isPlayed ? LINK : "sudoku");
  if (isPlayed) {
    await page.getByLabel("Speed").selectOption({ label: "Flat out" });
  }
  const done = is("run", "done");
  const time = await (isPlayed ? page.timeClick("play", done) : page.timeLink(`${LINK}&step=end`, done));
  await page.waitForSelector(is("placed", 69175316));
  await page.close();
  return time;
}

export async function watch(bench) {
  const [native, jumped, played] = await medians([textbook, () => reachEnd(bench, false), () => reachEnd(bench, true)]);
  table(
    "Watch, to the end",
    ["Textbook C, ms", "Jumping there, ms", "Ratio", "Playing flat out, ms", "Ratio"],
    [[native, jumped, native / jumped, played, native / played]],
  );

  const page = await bench.page(`${LINK}&step=end`);
  await page.waitForSelector(is("run", "done"));
  const below = seeded(7);
  const seeks = [];
  for (let seek = 0; seek < 100; seek++) {
    const step = below(691_752_850);
    seeks.push(await page.timeLink(`${LINK}&step=${step}`, is("steps", step)));
  }
  seeks.sort((a, b) => a - b);
  table(
    "Watch, seeking",
    ["Seek: median, ms", "Worst of 100", "Wasm MB: page", "Worker"],
    [[seeks[50], seeks[99], ...(await page.megabytes())]],
  );
  await page.close();

  const rows = [];
  for (const speed of [
    "4 steps/s",
    "30 steps/s",
    "100 steps/s",
    "1,000 steps/s",
    "30,000 steps/s",
    "1,000,000 steps/s",
    "Flat out",
  ]) {
    const page = await bench.page(`${LINK}&step=1000`);
    rows.push([speed, ...(await frames(page, speed))]);
    await page.close();
  }
  table("Frames, all panels open", ["Speed", "Frames a second", "Longest task over 50 ms"], rows);
}

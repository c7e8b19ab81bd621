// The judge through the page: from Submit to the verdict, and marking a class.

import assert from "node:assert";
import { EXERCISES, EXTENSIONS, model } from "../tests/browser/exercises.js";
import { load } from "../tests/mistakes/index.js";
import { is, seeded, table } from "./harness.js";

const JUDGED = '[data-testid="judgement"]:not([data-value="judging"])';
const CLASS_SIZE = 50;
const { programs, mistakes } = load();

/** Milliseconds from Submit to the verdict. Each source is new to the page, so it is compiled afresh. */
async function timeSubmit(page, name, source) {
  await page.timeLink(`exercises/${name}?${new URLSearchParams({ source })}`, '[data-testid="submit"]');
  await page.waitForSelector(JUDGED, { state: "detached" });
  const time = await page.timeClick("submit", JUDGED);
  return { name, time, outcome: await page.getByTestId("judgement").getAttribute("data-value") };
}

function row(label, results) {
  const sorted = results.toSorted((a, b) => a.time - b.time);
  const within = sorted.filter(({ time }) => time <= 3000).length;
  return [
    label,
    `${within} of ${sorted.length}`,
    sorted[sorted.length >> 1].time,
    sorted.at(-1).time,
    sorted.at(-1).name,
  ];
}

async function verdicts(bench) {
  const rows = [];
  for (const extension of EXTENSIONS) {
    const [page, first, right, wrong] = [await bench.page("exercises"), [], [], []];
    for (const name of EXERCISES) {
      // Each page starts its own workers, which the first submission waits for.
      first.push(await timeSubmit(page, name, `${model(name, extension)}\n`));
      right.push(await timeSubmit(page, name, model(name, extension)));
      for (const { program, source } of mistakes) {
        if (program.startsWith(`${name}.`) && program.endsWith(extension)) {
          wrong.push(await timeSubmit(page, name, source));
        }
      }
    }
    assert(right.every(({ outcome }) => outcome === "accepted"));
    const [slow, others] = [true, false].map((isSlow) => wrong.filter((it) => (it.outcome === "too-slow") === isSlow));
    rows.push(
      row(`Models, at once on a new page, .${extension}`, first),
      row(`Models, .${extension}`, right),
      row(`Wrong, .${extension}`, others),
      row(`Too slow, .${extension}`, slow),
    );
    await page.close();
  }
  table("From Submit to the verdict", ["Programs", "Within 3 s", "Median, ms", "Slowest, ms", "Its exercise"], rows);
}

async function marking(bench) {
  const [random, page] = [seeded(7), await bench.page("marking")];
  const pools = [Object.entries(programs), mistakes.map(({ program, source }) => [program, source])];
  const files = Array.from({ length: CLASS_SIZE }, (_, student) => {
    const [name, source] = pools[student % 2][random(pools[student % 2].length)];
    return { name: `${student}_${name}`, mimeType: "text/plain", buffer: Buffer.from(source) };
  });
  const start = performance.now();
  await page.getByTestId("open-file").setInputFiles(files);
  await page.waitForSelector(is("marking", "done"), { timeout: 0 });
  const seconds = (performance.now() - start) / 1000;
  table("Marking from a fresh page, half of the files wrong", ["Files", "Seconds"], [[CLASS_SIZE, seconds]]);
  await page.close();
}

export async function judge(bench) {
  await verdicts(bench);
  await marking(bench);
}

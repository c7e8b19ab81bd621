// Whether memory stays flat. SOAK sets the seconds of each long run.

import { ANSWERED, is, table } from "./harness.js";

const SECONDS = Number(process.env.SOAK ?? 10);

export async function memory(bench) {
  const rows = [];
  for (const link of ["queens?n=20&strategy=brute", "enumerate?kind=permutations&n=20"]) {
    const page = await bench.page(`${link}&mode=watch&find=all&step=end`);
    const after = (share) => page.waitForTimeout(1000 * SECONDS * share).then(page.megabytes);
    const [early, late] = [await after(0.2), await after(0.8)];
    const counter = async (name) => Number(await page.getByTestId(name).getAttribute("data-value"));
    rows.push([
      `${link}, ${SECONDS} s flat out`,
      await counter("steps"),
      await counter("solutions"),
      ...early,
      ...late,
    ]);
    await page.close();
  }

  const page = await bench.page("queens");
  const links = [
    ["maze", ANSWERED],
    ["sudoku?mode=watch", is("run", "paused")],
    ["lessons/stack", ".question"],
    ["knight?mode=predict", ".choices"],
  ];
  const change = async (times) => {
    for (let time = 0; time < times; time++) {
      await page.timeLink(...links[time % links.length]);
    }
    await page.waitForTimeout(500);
    return page.megabytes();
  };
  rows.push(["1,000 page changes", "–", "–", ...(await change(200)), ...(await change(800))]);
  await page.close();
  table(
    "Wasm memory, in MB",
    ["Run", "Steps", "Solutions", "Page, after a fifth", "Worker", "Page, at the end", "Worker"],
    rows,
  );
}

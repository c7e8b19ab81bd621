// One short tour, for the browsers that Playwright cannot drive.

import { HARD } from "./app.js";

/** `browser` can `visit(url)`, `run(script)`, `waitFor(selector)`, `click(selector)` and `type(text)`. */
export async function tour(browser, host) {
  const click = (name) => browser.click(`[data-testid="${name}"]`);
  const shows = (name, value) => browser.waitFor(`[data-testid="${name}"][data-value="${value}"]`);
  const open = (link) => browser.run(`location.assign("#/${link}")`);

  await browser.visit(`${host.url}#/queens?n=4`);
  for (const square of ["r1c2", "r2c4", "r3c1", "r4c3"]) {
    await click(`cell-${square}`);
  }
  await shows("verdict", "solved");

  await open("sudoku");
  await click("type-own");
  await shows("board", ".".repeat(81));
  await browser.type(HARD);
  await shows("board", HARD);
  await click("solve");
  await shows("verdict", "solved");

  for (const code of ["python", "cpp"]) {
    await open(`editor?code=${code}`);
    await shows("program", "idle");
    await click("run-program");
    await shows("program", "finished");
    await shows("variable-n", 4);
  }

  await shows("offline", "ready");
  host.close();
  await browser.visit(`${host.url}index.html#/queens?n=8&mode=watch&find=all`);
  await shows("run", "paused");
  await click("end");
  await shows("solutions", 92);
}

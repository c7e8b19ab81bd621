// Playwright drives only its own build of Firefox, so Debian's is driven over WebDriver BiDi.

import puppeteer from "puppeteer-core";
import { HARD, test } from "./app.js";

test("Firefox plays Queens, solves a typed Sudoku and watches a search", async ({ host }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 60_000 });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 800 });
    const click = async (name) => (await page.waitForSelector(`[data-testid="${name}"]`)).click();
    const shows = (name, value) => page.waitForSelector(`[data-testid="${name}"][data-value="${value}"]`);
    const open = (link) => page.evaluate((link) => location.assign(`#/${link}`), link);

    await page.goto(`${host.url}#/queens?n=4`);
    for (const square of ["r1c2", "r2c4", "r3c1", "r4c3"]) {
      await click(`cell-${square}`);
    }
    await shows("verdict", "solved");

    await open("sudoku");
    await click("type-own");
    await shows("board", ".".repeat(81));
    await page.keyboard.type(HARD);
    await shows("board", HARD);
    await click("solve");
    await shows("verdict", "solved");

    await open("queens?n=8&mode=watch&find=all");
    await shows("run", "paused");
    await click("end");
    await shows("solutions", 92);
  } finally {
    await browser.close();
  }
});

// Playwright drives only its own build of Firefox, so Debian's is driven over WebDriver BiDi.

import puppeteer from "puppeteer-core";
import { test } from "./app.js";
import { tour } from "./smoke.js";

test("Firefox plays Queens, solves a typed Sudoku and watches a search offline", async ({ host }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 60_000 });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 800 });
    const verbs = {
      visit: (url) => page.goto(url),
      run: (script) => page.evaluate(script),
      waitFor: (selector) => page.waitForSelector(selector),
      click: async (selector) => (await page.waitForSelector(selector)).click(),
      type: (text) => page.keyboard.type(text),
    };
    await tour(verbs, host);
  } finally {
    await browser.close();
  }
});

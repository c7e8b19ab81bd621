// Old browsers, and browsers inside other apps.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "acorn";
import { DIST } from "../server.js";
import { expect, test } from "./app.js";

test("a browser that cannot run the app is told so", async ({ page, host }) => {
  await page.addInitScript(() => {
    for (const name of ["WebAssembly", "fetch", "URLSearchParams", "CSS"]) {
      delete window[name];
    }
  });
  await page.goto(host.url);
  await expect(page.getByTestId("error")).toContainText("cannot run Quay Lui");
});

test("the script that tells it so is ES5", () => {
  expect(() => parse(readFileSync(join(DIST, "boot.js"), "utf8"), { ecmaVersion: 5 })).not.toThrow();
});

async function exportBoard(app) {
  await app.open("queens?n=4");
  await app.click("share");
  await app.download(app.part(app.hook("export-board")).button("SVG"));
}

test("an ordinary browser downloads without advice", async ({ app }) => {
  await exportBoard(app);
  await expect(app.hook("download-help")).toHaveCount(0);
});

test.describe("inside an Android app", () => {
  test.use({
    userAgent:
      "Mozilla/5.0 (Linux; Android 13; SM-A145F; wv) AppleWebKit/537.36 (KHTML, like Gecko) Version/4.0 Chrome/120.0.0.0 Mobile Safari/537.36",
  });

  test("a download says what to do, and Copy works although writeText is refused", async ({ app, page }) => {
    await page.addInitScript(() => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException("denied", "NotAllowedError"));
    });
    await exportBoard(app);
    await expect(app.hook("download-help")).toContainText("Open in browser");
    await app.button("Copy this page’s link").click();
    await expect(app.button("Copied")).toBeVisible();
    expect(await app.clipboard()).toBe(`${page.url()}&lang=en`);
  });
});

// Loading without a service worker: a first visit, or a host without HTTPS.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "./app.js";
import { NEW_TITLE, nextRelease } from "./releases.js";

test.beforeEach(({ page }) => page.addInitScript(() => delete Navigator.prototype.serviceWorker));

test("a download that fails is explained", async ({ page, host }) => {
  host.refuses = (name) => name.endsWith(".wasm");
  await page.goto(host.url);
  await expect(page.getByTestId("error")).toContainText("could not be loaded");
});

for (const file of ["start.js", "page-queens.js", "page-queens_bg.wasm"]) {
  test(`the app starts by itself when the network is back, after losing ${file}`, async ({ app, host }) => {
    host.drops = (name) => name.endsWith(file);
    await app.open("queens");
    await expect(app.hook("error")).toContainText("could not be loaded");
    host.drops = () => false;
    await app.shows({ verdict: "open", offline: "unavailable" });
    await expect(app.hook("error")).toHaveCount(0);
  });
}

test("another page and a lesson load by themselves when the network is back", async ({ app, host }) => {
  await app.open("queens");
  await app.shows({ verdict: "open" });
  for (const [link, hook] of [
    ["lessons", "lesson-link"],
    ["lessons/maze", "option"],
  ]) {
    host.drops = () => true;
    await app.open(link);
    await expect(app.hook("error")).toContainText("Check the connection");
    host.drops = () => false;
    await expect(app.hook(hook).first()).toBeVisible();
    await expect(app.hook("error")).toHaveCount(0);
  }
});

for (const [edition, link] of Object.entries({ light: "queens", whole: "sudoku" })) {
  test(`a tab of the ${edition} edition is told to reload after an update`, async ({ app, page, host }, info) => {
    await app.open(link);
    await app.shows({ verdict: "open" });
    host.folder = nextRelease(info);
    await app.open("lessons/maze");
    await expect(app.hook("error")).toContainText("has been updated since this tab was opened. Reload");
    await page.reload();
    await expect(page.getByRole("heading", { name: NEW_TITLE })).toBeVisible();
  });
}

test("an old tab that can load neither a worker nor a listing is told to reload", async ({ app, host }, info) => {
  await app.open("sudoku");
  await app.shows({ verdict: "open" });
  host.folder = nextRelease(info);
  await app.open("knight?mode=watch");
  await expect(app.hook("error")).toContainText("Reload the page");
  await expect(app.hook("code")).toContainText("Reload the page");
});

test("the Queens page downloads less than 500 KB", async ({ app, host }) => {
  const files = new Set();
  host.refuses = (name) => !files.add(name);
  await app.open("queens?lang=vi");
  await app.shows({ verdict: "open" });
  await app.page.evaluate(() => document.fonts.ready);
  const sizes = [...files].map((file) => gzipSync(readFileSync(join(host.folder, file)), { level: 9 }).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(500_000);
});

test("the light edition hands Compare over, with the board", async ({ app, page }) => {
  await app.open("queens?n=6");
  await app.tap("r1c2");
  await expect(page.locator("html")).toHaveAttribute("data-edition", "queens");
  await app.button("Compare").click();
  await expect(app.hook("side")).toHaveCount(2);
  await expect(page).toHaveURL(/queens=r1c2&mode=compare/);
  await app.button("Play").first().click();
  await app.shows({ board: "r1c2", verdict: "open" });
  await app.click("saved-open");
  await expect(app.hook("saved")).toHaveCount(1);
});

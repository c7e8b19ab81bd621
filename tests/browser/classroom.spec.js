import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { LinkifyIt } from "linkify-it";
import { serve } from "../server.js";
import { drive, expect, HARD, test } from "./app.js";
import { pixels } from "./pixels.js";

test("the link and its QR code lead to the very step, even mid-run", async ({ app, page }) => {
  await app.open("queens?n=8&mode=watch&step=176");
  await app.click("forward");
  await app.shows({ steps: 177 });
  await app.click("share");
  await app.button("Copy the link to this step").click();
  const link = `${app.url}#/queens?n=8&mode=watch&step=177&lang=en`;
  await expect.poll(app.clipboard).toBe(link);
  const { side, data } = await pixels(page, await app.hook("qr").screenshot(), "image/png");
  expect(jsQR(new Uint8ClampedArray(data), side, side).data).toBe(link);
});

test("Share pauses a run at the step that its link names", async ({ app }) => {
  await app.open("queens?n=8&mode=watch");
  await app.click("play");
  await app.shows({ steps: /^[2-9]/ });
  await app.click("share");
  await app.shows({ run: "paused" });
  await expect(app.hook("share-link")).toHaveValue(new RegExp(`step=${await app.value("steps")}&`));
});

test("a link survives a chat message, and keeps its language", async ({ app, page, browser }) => {
  await app.open(`sudoku?grid=${HARD}`);
  await app.click("cell-r1c2", "digit-1");
  await expect(page).toHaveURL(/entries=/);
  const addressBar = page.url();
  await app.click("language", "share");
  const shared = await app.hook("share-link").inputValue();
  const friend = drive(await (await browser.newContext()).newPage(), app.url);
  for (const link of [addressBar, shared]) {
    for (const message of [link, `Try ${link}.`, `(${link}), please`]) {
      expect(new LinkifyIt().match(message)[0].url).toBe(link);
    }
    await friend.page.goto(link);
    await friend.shows({ board: HARD.replace(".", "1") });
  }
  await friend.open("queens");
  await friend.page.reload();
  await expect(friend.hook("verdict")).toBeVisible();
  await expect(friend.page.locator("html")).toHaveAttribute("lang", "vi");
});

test("the embed works on another origin, with storage denied", async ({ app, page }, info) => {
  await app.open("queens?n=4");
  await app.click("share");
  await app.button("Copy embed code").click();
  await expect(app.button("Copied")).toBeVisible();
  writeFileSync(info.outputPath("index.html"), await app.clipboard());
  const school = await serve(info.outputPath());
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await page.goto(school.url);
  const embedded = app.part(page.frameLocator("iframe"));
  await embedded.tap("r1c1");
  await embedded.shows({ verdict: "doomed" });
  await embedded.click("share");
  await embedded.button("Copy the link to this step").click();
  await expect(embedded.button("Copied")).toBeVisible();
  expect(await page.frames()[1].evaluate(() => [document.fullscreenEnabled, location.hash])).toEqual([
    true,
    expect.stringContaining("lang=en"),
  ]);
  await expect(embedded.hook("language").or(embedded.hook("error"))).toHaveCount(0);
  school.close();

  await app.open("queens?n=4");
  await app.tap("r1c2");
  await expect(app.hook("error")).toContainText("does not let the page save");
});

test("a worksheet and its key print on two A4 pages", async ({ app, page }) => {
  const pages = async () => `${await page.pdf({ preferCSSPageSize: true })}`.match(/\/Type \/Page\b/g).length;
  await app.open("queens?n=4");
  await app.click("share", "worksheet");
  await expect(app.hook("sheet-key").getByRole("listitem").nth(2)).toHaveText("Backtrack: row 2, column 3");
  expect(await pages()).toBe(2);

  await app.open("sudoku?mode=print&seed=5");
  const grids = (sheet) =>
    app
      .hook(sheet)
      .getByRole("figure")
      .evaluateAll((all) => all.map((grid) => grid.dataset.value));
  await expect.poll(() => grids("sheet")).toHaveLength(6);
  const keys = await grids("sheet-key");
  expect(
    (await grids("sheet")).every((puzzle, index) => new RegExp(puzzle).test(keys[index]) && !keys[index].includes(".")),
  ).toBe(true);
  expect(await pages()).toBe(2);
});

test("Present fills a projector with large type, and follows a clicker", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.open("queens?n=6&mode=watch");
  await app.click("share", "present");
  await expect(app.hook("language")).toHaveCount(0);
  for (const key of ["PageDown", "PageDown", "PageDown", "PageUp"]) {
    await page.keyboard.press(key);
  }
  await app.shows({ steps: 2, run: "paused" });
  expect(
    await app.hook("narration").evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize)),
  ).toBeGreaterThan(21);
  await expect(app.hook("solutions")).toBeInViewport({ ratio: 1 });
  await app.click("present-end");
  await expect(app.hook("language")).toBeVisible();
});

test("the archive runs from a sub-folder, and explains itself as a file", async ({ page }, info) => {
  const folder = execFileSync("mktemp", ["-d"], { encoding: "utf8" }).trim();
  execFileSync("node", ["../scripts/package.js", info.outputPath("site.tar.gz")]);
  execFileSync("tar", ["-xzf", info.outputPath("site.tar.gz"), "-C", folder]);
  expect(readFileSync(join(folder, "quay-lui/THIRD-PARTY-LICENSES.txt"), "utf8")).toMatch(/yew \d.*Open Font License/s);
  const host = await serve(join(folder, "quay-lui"));
  const app = drive(page, host.url);
  await app.open("sudoku");
  await app.click("solve");
  await app.shows({ verdict: "solved" });
  host.close();
  await page.goto(pathToFileURL(join(folder, "quay-lui/index.html")).href);
  await expect(app.hook("error")).toContainText("http.server");
  execFileSync("rm", ["-r", folder]);
});

test("the security policy refuses any other origin", async ({ page, host }) => {
  const other = await serve();
  await page.goto(host.url);
  const reach = (url) =>
    page.evaluate(
      (url) =>
        fetch(url, { mode: "no-cors" }).then(
          () => true,
          () => false,
        ),
      url,
    );
  expect([await reach(host.url), await reach(other.url)]).toEqual([true, false]);
  other.close();
});

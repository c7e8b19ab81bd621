import { CLASSIC, drive, expect, HARD, test } from "./app.js";

test("the front page runs a search, and Queens and Sudoku are one click away", async ({ app, page }) => {
  await app.open("");
  await app.click("forward");
  await app.shows({ steps: 11 });
  await page.getByRole("link", { name: "Place eight queens" }).click();
  await app.shows({ verdict: "open" });
  await page.goBack();
  await page.getByRole("link", { name: "Solve a Sudoku" }).click();
  await app.shows({ board: CLASSIC });
});

test.describe("in a Vietnamese browser", () => {
  test.use({ locale: "vi-VN", colorScheme: "dark" });

  test("language and theme follow the browser, switch in place and are remembered", async ({ app, page }) => {
    await app.open("queens?n=6&mode=watch&step=177");
    await expect(app.hook("narration")).toContainText("Hàng 5, cột 6 bị loại");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await app.click("language", "theme");
    await expect(app.hook("narration")).toContainText("Row 5");
    expect(await page.locator("main").innerHTML()).not.toMatch(/[àáâãèéêìíòóôõùúăđơưẠ-ỹ]/);
    await page.reload();
    await expect(app.hook("narration")).toContainText("Row 5");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
    await app.open("queens?lang=vi");
    await expect(page.locator("html")).toHaveAttribute("lang", "vi");
  });
});

test("a bad link names its key and what is allowed", async ({ app }) => {
  for (const [link, words] of [
    ["chess", /“chess”.*queens, sudoku/],
    ["lessons/magic", /“magic”.*lessons\/maze/],
    ["queens?strategy=magic", /“strategy”.*scan, arrays, bitmask, brute/],
    ["queens?mode=watch&step=-4", /“step”.*“-4”/],
    ["queens?lang=fr", /“lang”.*vi, en/],
    ["queens?n=4&queens=r9c9", /“queens”.*r4c4.*“r9c9”/],
    ["sudoku?grid=123", /81.*“grid” has 3/],
    ["sudoku?find=<b>", /“find” cannot be “<b>”/],
  ]) {
    await app.open(link);
    await expect(app.hook("error")).toContainText(words);
  }
});

test("work survives a reload, and a link does not destroy it", async ({ app, page }) => {
  await app.open("queens?n=6");
  await app.tap("r1c2,r2c4");
  await page.reload();
  await app.shows({ board: "r1c2,r2c4" });
  await page.goto("about:blank");
  await app.open("queens?n=5&queens=r3c3");
  await app.shows({ board: "r3c3" });
  await app.open("queens");
  await app.shows({ board: "r1c2,r2c4" });
});

test("two tabs keep both their versions of one puzzle", async ({ app, page }) => {
  const other = drive(await page.context().newPage(), app.url);
  for (const [tab, square, digit] of [
    [app, "r1c2", "1"],
    [other, "r1c3", "2"],
  ]) {
    await tab.open(`sudoku?grid=${HARD}`);
    await tab.click(`cell-${square}`, `digit-${digit}`);
  }
  await app.button("Saved").click();
  await expect(app.hook("saved")).toHaveCount(2);
  await app.hook("saved").first().click();
  await app.shows({ board: /^8\.2/ });
});

test("work stored in format 1 opens whole", async ({ app, page }) => {
  await page.addInitScript((grid) => {
    localStorage.setItem(
      `quay-lui:work:sudoku?grid=${grid}&entries=..4${".".repeat(78)}&notes=r1c4:26`,
      "version=1&saved=1798761600000",
    );
    localStorage.setItem("quay-lui:settings", "version=1&lang=vi&zero-based=1");
  }, CLASSIC);
  await app.open("sudoku");
  await app.shows({ board: CLASSIC.replace(".", "4") });
  await expect(app.hook("cell-r1c4")).toHaveAccessibleName("hàng 0, cột 3, ghi chú 2 6");
});

test("storage that is damaged or full is reported and not wiped", async ({ app, page }) => {
  const damaged = "quay-lui:work:queens?n=many";
  await app.open("");
  await page.evaluate((key) => localStorage.setItem(key, "{"), damaged);
  await app.open("queens");
  await expect(app.hook("error")).toContainText("damaged");
  await app.tap("r1c1");
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await app.tap("r2c5");
  await expect(app.hook("error")).toContainText("full");
  await app.shows({ board: "r1c1,r2c5" });
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(
    expect.arrayContaining([damaged, "quay-lui:work:queens?n=8&queens=r1c1"]),
  );
});

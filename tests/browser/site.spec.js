import { CLASSIC, expect, test } from "./app.js";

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

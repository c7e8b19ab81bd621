import { execFileSync } from "node:child_process";
import { expect, PROBLEMS, test } from "./app.js";

/** Copies the Python listing of a link, runs it, and returns what it prints. */
async function runCopy(app, link) {
  await app.open(`${link}&mode=watch`);
  await app.page.reload();
  const code = app.part(app.hook("code"));
  await code.button("Copy").click();
  await expect(code.button("Copied")).toBeVisible();
  return execFileSync("python3", ["-"], { input: await app.clipboard(), encoding: "utf8" }).trim();
}

test("a copied program prints the solution, or says that there is none", async ({ app }) => {
  expect(await runCopy(app, "queens?n=4")).toBe("2 4 1 3");
  for (const link of ["queens?n=8&queens=r1c1,r2c2", "queens?n=8&queens=r1c1,r1c5", "queens?n=3&find=all"]) {
    expect(await runCopy(app, link), link).toBe("No solution");
  }
});

test("every problem lights a line in every dialect", async ({ app }) => {
  for (const problem of PROBLEMS) {
    await app.open(`${problem}?mode=watch&step=3`);
    for (const [dialect, keyword] of [
      ["Pseudocode", "procedure"],
      ["C++", /^(bool|void)$/],
      ["Python", "def"],
    ]) {
      await app.button(dialect).click();
      await expect(app.hook("code").locator(".start b").first(), problem).toHaveText(keyword);
      await expect(app.hook("code").locator(".lit"), problem).toHaveCount(1);
    }
  }
});

test("while a late undo leaves the digit, its reset is not lit", async ({ app }) => {
  await app.open("sudoku?mode=watch&bug=late-undo&step=34");
  await expect(app.hook("code").locator(".lit")).toContainText("d stays in the cell");
  await expect(app.hook("code").locator(".changed")).toContainText("grid[r, c] = 0");
  await expect(app.hook("narration")).toContainText("Backtrack from the 9 in row 1, column 8. For now it stays");
});

test("a listing that cannot be loaded says so, and appears once it can", async ({ app, page }) => {
  await page.route("**/listings/**", (route) => route.abort());
  await app.open("queens?n=4&mode=watch&step=1");
  await expect(app.hook("code")).toContainText("could not be loaded");
  await app.shows({ board: "r1c1" });
  await page.unroute("**/listings/**");
  await expect(app.hook("code").locator(".lit")).toContainText("Q[r] = j");
});

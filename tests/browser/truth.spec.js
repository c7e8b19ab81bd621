// No sentence claims what did not happen.

import { expect, test } from "./app.js";

for (const [link, words] of [
  ["queens?n=6&bug=no-diagonal", /reports \d+ solutions\. That is wrong: the true count is 4\.$/],
  [
    "queens?n=8&bug=no-undo&strategy=arrays",
    /reports no solution\. That is wrong: the true count is 92\. 8 moves .* still on the board/,
  ],
  ["queens?n=6&bug=no-undo", /reports 4 solutions\. The true count is also 4\./],
  ["sudoku?bug=no-undo", /the true count is 1\. 10 moves .* still on the board/],
  ["sudoku?bug=greedy", /reports no solution\. That is wrong: the true count is 1\./],
  ["sudoku?bug=late-undo", /reports 1 solution\. The true count is also 1\./],
  [
    "subset-sum?items=3,-4,9,5&target=5&bug=negative-items",
    /reports 1 solution\. That is wrong: the true count is 2\./,
  ],
]) {
  test(`${link} ends beside the true count`, async ({ app }) => {
    await app.open(`${link}&mode=watch&find=all&step=end`);
    await expect(app.hook("narration").locator("p").first()).toContainText(words);
    await expect(app.hook("narration")).not.toHaveClass(/solution/);
  });
}

test("a wrong solution is not celebrated, and stands beside a right one", async ({ app, page }) => {
  await app.open("queens?n=4&bug=no-diagonal&mode=watch&step=end");
  await expect(app.hook("narration")).toContainText(/A wrong “solution”\. A right one is (2 4 1 3|3 1 4 2)\./);
  await expect(page.locator(".stage .solved")).toHaveCount(0);
});

test("Solve takes back the fewest moves", async ({ app }) => {
  await app.open("queens?n=8&queens=r7c2,r5c5,r4c8,r2c1,r1c7");
  await app.click("solve");
  await expect(app.hook("verdict")).toContainText("One of your moves had to go");
});

test("an answer counts from where the page does, and a lesson always from 1", async ({ app, page }) => {
  await app.open("queens?n=4&mode=watch&step=end");
  await expect(app.hook("answer")).toHaveText("Answer: 2 4 1 3");
  await app.button("Settings").click();
  await page.getByLabel("Count rows and columns from 0").check();
  await expect(app.hook("answer")).toHaveText("Answer: 1 3 0 2");
  await app.open("lessons/four-queens");
  await expect(app.hook("cell-r1c1").first()).toHaveAccessibleName(/^row 1, column 1/);
});

test("a position finished by hand is watched from scratch", async ({ app }) => {
  await app.open("enumerate?kind=binary&n=2&listed=3&picks=1");
  await app.tap("r2c2");
  await app.shows({ verdict: "solved" });
  await app.button("Watch").click();
  await app.click("end");
  await app.shows({ solutions: 4 });
});

test("a link opens what it says, whatever was played before", async ({ app, page }) => {
  await app.open("queens?n=5");
  await app.tap("r1c1");
  await app.open("subset-sum");
  await app.fill("Numbers", "41 42");
  await app.open("");
  await page.getByRole("link", { name: "Place eight queens" }).click();
  await expect(page.getByRole("gridcell")).toHaveCount(64);
  await app.open("lessons/exercise-subset");
  await page.getByRole("link", { name: "Open this as a whole page" }).first().click();
  await expect(page).toHaveURL(/subset-sum\?items=8,6,7/);
});

test("a tracing worksheet states its rule, or why there is nothing to trace", async ({ app }) => {
  for (const [link, words] of [
    ["enumerate?kind=combinations", "To choose 3 of 1 to 5"],
    ["accelerating?convex=1", "2b < a + c"],
    ["subset-sum?strategy=pruned", "add up to less than T"],
  ]) {
    await app.open(`${link}&mode=print`);
    await expect(app.hook("sheet")).toContainText(words);
  }
  await app.open("sudoku?strategy=mrv&mode=print");
  await app.button("Trace the search").click();
  await expect(app.hook("sheet")).toContainText("Ties go in reading order");
  await app.open("queens?queens=r1c1,r2c2&mode=print");
  await expect(app.hook("narration")).toContainText("The search cannot start");
});

test("brute force says that its last row is checked", async ({ app }) => {
  await app.open("queens?n=4&strategy=brute&mode=watch&step=end");
  await app.shows({ run: "done" });
  await app.click("back");
  await expect(app.hook("narration")).toContainText("the whole board was checked");
});

test("a small grid offers only the levels that it can reach", async ({ app, page }) => {
  await app.open("sudoku");
  await app.button("New puzzle").click();
  await app.choose("Level", "hard");
  await app.choose("Size", "6");
  await expect(page.getByRole("combobox", { name: "Level" }).locator("option")).toHaveText(["Easy", "Expert"]);
  await app.click("generate");
  await app.shows({ board: /^.{36}$/ });
  await expect(app.hook("error")).toHaveCount(0);
});

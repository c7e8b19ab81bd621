// Saved work as people meet it: in several tabs, after a reload, and when storage fails.

import { readFileSync } from "node:fs";
import { CLASSIC, drive, expect, HARD, MARATHON, test } from "./app.js";

const FIVE = "r1c1,r2c5,r3c8,r4c6,r5c3";
const VERSION_1 = JSON.parse(readFileSync(new URL("../data/stored-version-1.json", import.meta.url), "utf8"));

const newTab = async (app) => drive(await app.page.context().newPage(), app.url);

/** Opens every entry of a page's Saved menu in a new tab, and returns their boards. */
async function savedBoards(app, problem) {
  const tab = await newTab(app);
  await tab.open(problem);
  await tab.click("saved-open");
  await expect(tab.hook("backup")).toBeVisible();
  const boards = [];
  // An entry that is opened goes to the top, so the last one is always the next.
  for (let left = await tab.hook("saved").count(); left > 0; left--) {
    await tab.hook("saved").last().click();
    await tab.click("saved-open");
    boards.push(await tab.value("board"));
  }
  await tab.page.close();
  return boards;
}

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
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

test("a game stays one entry over reloads", async ({ app, page }) => {
  await app.open("queens");
  for (const square of FIVE.split(",")) {
    await app.tap(square);
    await app.shows({ board: new RegExp(square) });
    await page.reload();
  }
  expect(await savedBoards(app, "queens")).toEqual([FIVE]);
});

test("two tabs keep both their versions of one puzzle", async ({ app }) => {
  const other = await newTab(app);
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

test("a second tab, even a duplicate, that lifts every queen leaves the first one's board", async ({ app, page }) => {
  await app.open("queens");
  await app.tap(FIVE);
  await page.reload();
  await app.shows({ board: FIVE });
  // A window opened by script starts with a copy of the opener's sessionStorage, as a duplicate does.
  const [copy] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void open(location.href))]);
  const duplicate = drive(copy, app.url);
  await duplicate.tap(FIVE);
  await duplicate.shows({ board: "" });
  await copy.close();
  await page.close();
  expect(await savedBoards(app, "queens")).toEqual([FIVE]);
});

test("a tour that one tap takes back is still saved after a reload", async ({ app, page }) => {
  await app.open("knight?n=8");
  await app.tap("r2c3,r3c5,r4c7,r6c8,r8c7,r1c1");
  await app.shows({ board: "r1c1" });
  await page.reload();
  expect(await savedBoards(app, "knight")).toEqual(["r1c1,r2c3,r3c5,r4c7,r6c8,r8c7"]);
});

test("only real work is listed, and all of it can be reached", async ({ app, page }) => {
  await app.open("sudoku");
  await app.click("cell-r1c3", "digit-4");
  for (const example of ["hard", "pairs", "tiny"]) {
    await app.choose("Example", example);
  }
  await app.open("sudoku?seed=1&size=6");
  await app.shows({ board: /^.{36}$/ });
  expect(await savedBoards(app, "sudoku")).toEqual([CLASSIC.replace(".", "4")]);

  await app.open("increasing");
  for (let list = 1; list <= 53; list++) {
    await app.fill("Numbers", `${list} 7`);
  }
  await app.click("saved-open", "saved-more");
  await expect(app.hook("saved")).toHaveCount(53);
  await app.hook("saved").last().click();
  await expect(page).toHaveURL(/items=1,7/);
});

test("a double click removes one entry, which can be put back", async ({ app }) => {
  await app.open("queens");
  await app.tap("r1c1");
  await app.click("clear");
  await app.tap("r2c2");
  await app.click("saved-open");
  await app.hook("saved-remove").first().dblclick();
  await expect(app.hook("saved")).toHaveCount(1);
  await app.click("saved-put-back");
  await expect(app.hook("saved")).toHaveCount(2);
  expect((await savedBoards(app, "queens")).sort()).toEqual(["r1c1", "r2c2"]);
});

test("what version 1 stored opens whole", async ({ app, page }) => {
  await app.open("");
  await page.evaluate((records) => Object.assign(localStorage, records), VERSION_1.localStorage);
  await page.reload();
  for (const [problem, board] of Object.entries(VERSION_1.boards)) {
    await app.open(problem);
    await app.shows({ board });
    await expect(app.hook("error")).toHaveCount(0);
  }
  expect((await savedBoards(app, "queens")).sort()).toEqual(["r1c1,r2c5,r3c8", "r1c2,r2c4"]);
  await app.open("lessons");
  await expect(page.locator("[data-testid=lesson-link][data-value=done]")).toHaveCount(1);

  await page.evaluate(() => localStorage.setItem("quay-lui:settings", "version=1&lang=vi&zero-based=1"));
  await app.open("sudoku");
  await page.reload();
  await expect(app.hook("cell-r1c4")).toHaveAccessibleName("hàng 0, cột 3, ghi chú 2 6");
});

test("storage that is damaged or full is reported and not wiped", async ({ app, page }) => {
  const damaged = "quay-lui:work:queens?n=many";
  await app.open("");
  await page.evaluate((key) => localStorage.setItem(key, "{"), damaged);
  await app.open("queens");
  await expect(app.hook("error")).toContainText("damaged");
  await app.tap("r1c1");
  await fillStorage(page);
  for (const square of ["r2c5", "r3c8", "r4c6"]) {
    await app.tap(square);
    await app.shows({ board: new RegExp(`^r1c1.*${square}$`) });
    await expect(app.hook("error")).toContainText("full");
  }
  const stored = await page.evaluate(() => ({ ...localStorage }));
  expect(stored[damaged]).toBe("{");
  expect(Object.values(stored)).toContainEqual(expect.stringMatching(/queens=r1c1$/));

  await page.evaluate(() => localStorage.removeItem("filler"));
  await app.tap("r5c3");
  await expect(app.hook("error")).toHaveCount(0);
  expect(await savedBoards(app, "queens")).toEqual([FIVE]);
});

test("a backup holds even what a full storage refused, and is restored in another browser", async ({
  app,
  page,
  browser,
}) => {
  await app.open("sudoku");
  await app.click("cell-r1c3", "digit-4");
  await fillStorage(page);
  await app.open("queens");
  await app.tap(FIVE);
  const buffer = await app.download(app.hook("error").getByTestId("backup"));

  const other = drive(await (await browser.newContext()).newPage(), app.url);
  const restore = (buffer) =>
    other.hook("restore-file").setInputFiles({ name: "b.txt", mimeType: "text/plain", buffer });
  await other.open("queens");
  await other.click("saved-open");
  await restore(buffer.subarray(0, -9));
  await expect(other.hook("restored")).toContainText("cut short");
  await restore(buffer);
  await expect(other.hook("restored")).toContainText("2 games");
  await other.click("saved");
  await other.shows({ board: FIVE });
  await other.open("sudoku");
  await other.shows({ board: CLASSIC.replace(".", "4") });
});

test("a puzzle that is still being made never replaces a newer one", async ({ app, page, host }) => {
  await app.open("sudoku");
  await app.shows({ uniqueness: "one" });
  // The generator's worker is held back until the newer puzzle is on the board.
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page
    .context()
    .route(`${host.url}**/fast-worker_bg.wasm`, (route) => released.then(() => route.continue()).catch(() => {}), {
      times: 1,
    });
  await app.open("sudoku?size=16&level=easy&seed=5");
  await expect(page.locator(".working")).toBeVisible();
  await app.paste(HARD);
  await app.shows({ board: HARD, uniqueness: "one" });
  await expect(page.locator(".working")).toHaveCount(0);
  release();
  await app.click("hint");
  await expect(app.hook("verdict")).toContainText("backtracking begins");
  await app.shows({ board: HARD });
});

test("Predict's answers outlive another mode and a reload, and new questions keep the maze", async ({ app, page }) => {
  await app.open("maze?n=9&seed=5&mode=predict");
  const walls = () =>
    page.getByRole("gridcell", { name: /wall/ }).evaluateAll((cells) => cells.map((cell) => cell.dataset.testid));
  for (let question = 1; question <= 10; question++) {
    await app.hook("choice").first().click();
    await app.click("forward");
  }
  const [score, maze] = [await app.value("score"), await walls()];
  expect(score).toMatch(/\/10$/);
  await app.button("Watch").click();
  await app.button("Predict").click();
  await app.shows({ score });
  await page.reload();
  await app.shows({ score });
  await app.button("Other questions").click();
  await app.shows({ score: "0/0" });
  await expect(page).toHaveURL(/seed=5&.*questions=\d/);
  expect(await walls()).toEqual(maze);
});

test("a collection is open after a reload, with the progress made on its puzzles", async ({ app, page }) => {
  await app.open("sudoku");
  await app.openText([HARD, MARATHON, CLASSIC].join("\n"));
  await app.hook("puzzle").first().click();
  await app.click("cell-r1c2", "digit-1");
  await app.hook("puzzle").nth(1).click();
  await app.shows({ board: MARATHON });
  await page.reload();
  await app.shows({ "puzzle-count": 3 });
  await app.hook("puzzle").first().click();
  await app.shows({ board: HARD.replace(".", "1") });
});

test("the Saved menu fits a narrow phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("queens");
  await app.tap("r1c1");
  await app.click("saved-open");
  for (const name of ["Restore", "Remove from the list"]) {
    await expect(page.getByText(name).or(app.button(name)).first()).toBeInViewport({ ratio: 1 });
  }
});

import { expect, test } from "./app.js";

test("eight queens placed by hand are solved", async ({ app }) => {
  await app.open("queens");
  await app.shows({ verdict: "open", board: "" });
  await app.tap("r8c4,r1c1,r2c5,r3c8,r4c6,r5c3,r6c7,r7c2");
  await app.shows({ verdict: "solved", board: "r1c1,r2c5,r3c8,r4c6,r5c3,r6c7,r7c2,r8c4" });
});

test("a corner queen on 4×4 is doomed, blamed, and can be watched failing", async ({ app }) => {
  await app.open("queens?n=4");
  await app.tap("r1c1");
  await app.shows({ verdict: "doomed" });
  await expect(app.hook("verdict")).toContainText("The queen in row 1, column 1 is to blame");
  await app.button("Watch it fail").click();
  await app.click("end");
  await app.shows({ run: "done", answer: "none", board: "r1c1", placed: 3 });
});

test("clashing queens are joined by a line; undo, redo and clear", async ({ app, page }) => {
  await app.open("queens?n=5");
  await app.tap("r1c1,r3c3");
  await app.shows({ verdict: "conflict" });
  await expect(app.hook("verdict")).toContainText("share a diagonal");
  await expect(page.locator("polyline.attack")).toHaveCount(1);
  await app.click("undo");
  await app.shows({ board: "r1c1", verdict: "open" });
  await page.getByLabel("Shade attacked squares").check();
  await expect(page.getByRole("gridcell", { name: /attacked/ })).toHaveCount(12);
  await app.click("redo", "clear");
  await app.shows({ board: "" });
  await page.keyboard.press("Control+Z");
  await app.shows({ board: "r1c1,r3c3" });
});

test("hints lead to a solution, and Complete keeps the queens placed, at n = 32", async ({ app, page }) => {
  await app.open("queens?n=32&queens=r16c16");
  for (let hints = 0; hints < 3; hints++) {
    await app.shows({ verdict: "open" });
    await app.click("hint");
    await page.getByRole("gridcell", { name: /hint/ }).click();
  }
  await app.click("solve");
  await app.shows({ verdict: "solved", board: /r16c16/ });
  await app.click("undo");
  await app.shows({ verdict: "open", board: /^([^,]+,){3}[^,]+$/ });
});

test("Complete on a doomed board says what it took back", async ({ app }) => {
  await app.open("queens?n=4&queens=r1c1");
  await app.click("solve");
  await app.shows({ verdict: "solved" });
  await expect(app.hook("verdict")).toContainText("One of your moves had to go");
});

test("n = 1 has one solution, and 2 and 3 none, in words", async ({ app }) => {
  await app.open("queens?n=1");
  await app.tap("r1c1");
  await expect(app.hook("verdict")).toContainText("the only solution");
  for (const n of [2, 3]) {
    await app.open(`queens?n=${n}`);
    await expect(app.hook("verdict")).toContainText(`no solution. However you place ${n} queens`);
    await app.click("solve");
    await app.shows({ verdict: "doomed", board: "" });
  }
});

test("a bad size names the range and keeps the board", async ({ app }) => {
  await app.open("queens?n=6&queens=r1c2");
  await app.shows({ board: "r1c2" });
  for (const n of ["0", "-1", "50", "abc"]) {
    await app.open(`queens?n=${n}`);
    await expect(app.hook("error")).toContainText(`“n” must be a whole number from 1 to 32, not “${n}”`);
    await app.shows({ board: "r1c2" });
  }
  await app.tap("r2c4");
  await expect(app.hook("error")).toHaveCount(0);
});

test("the board is played by keyboard alone", async ({ app, page }) => {
  await app.open("queens?n=4");
  await app.shows({ verdict: "open" });
  while (!(await app.hook("board").evaluate((board) => board === document.activeElement))) {
    await page.keyboard.press("Tab");
  }
  for (const key of "ArrowRight Enter ArrowDown End Space ArrowDown Home Enter ArrowDown ArrowRight ArrowRight Enter".split(
    " ",
  )) {
    await page.keyboard.press(key);
  }
  await app.shows({ verdict: "solved" });
});

test("solutions are counted afresh, and a long count can be stopped", async ({ app }) => {
  for (const [n, count, distinct] of [
    [1, 1, 1],
    [3, 0, 0],
    [8, 92, 12],
    [15, 2279184, 285053],
  ]) {
    await app.open(`queens/count?n=${n}`);
    await app.shows({ count: "" });
    await app.click("count-start");
    await app.shows({ count, distinct });
  }
  await app.open("queens/count?n=20");
  await app.click("count-start", "count-stop");
  await expect(app.page.getByText("Stopped.")).toBeVisible();
  await app.shows({ count: "" });
  await app.open("queens/count?n=21");
  await expect(app.hook("error")).toContainText("from 1 to 20");
});

test("the count is the same without relaxed SIMD", async ({ app, page }) => {
  await page.context().route("**/worker-loader.js*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `WebAssembly.validate = () => false;\n${await response.text()}` });
  });
  const plainBuild = page.context().waitForEvent("request", (request) => request.url().endsWith("/counter_bg.wasm"));
  await app.open("queens/count?n=13");
  await app.click("count-start");
  await app.shows({ count: 73712 });
  await plainBuild;
});

test("a million queens are constructed, and the download is a solution", async ({ app }) => {
  await app.open("queens/construct?n=3");
  await app.shows({ verdict: "doomed" });
  await app.fill("n", "1,000,000");
  await app.shows({ verdict: "solved" });
  const rows = `${await app.download(app.hook("construct-download"))}`.trim().split("\n").slice(1);
  const queens = rows.map((row) => row.split(",").map(Number));
  for (const line of [([r]) => r, ([, c]) => c, ([r, c]) => r + c, ([r, c]) => r - c]) {
    expect(new Set(queens.map(line)).size).toBe(1_000_000);
  }
  expect(queens.every(([, c]) => c >= 1 && c <= 1_000_000)).toBe(true);
});

test("the tuned pages name their limit, just over it and far over", async ({ app }) => {
  for (const [page, limit] of [
    ["count", 20],
    ["construct", 1_000_000],
  ]) {
    for (const n of [limit + 1, limit * 10 ** 9]) {
      await app.open(`queens/${page}?n=${n}`);
      await expect(app.hook("error")).toContainText(`${n}`);
      await expect(app.hook("error")).toContainText(`from 1 to ${limit.toLocaleString("en")}`);
    }
  }
});

test("a script can click a cell by its hook, as it can a button", async ({ app }) => {
  await app.open("queens?n=4");
  await app.hook("cell-r1c2").evaluate((cell) => cell.click());
  await app.shows({ board: "r1c2" });
});
